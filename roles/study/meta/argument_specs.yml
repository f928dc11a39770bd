argument_specs:
  settings:
    short_description: Read a study's claims, ahead of the roles that declare its experiments
    options:
      study_claims:
        type: str
        required: true
        description: The name of a shipped study, or the path of a claims file from the playbook's folder.
      study_repetitions:
        type: int
        description: The study's own default for `campaign_repetitions`.
