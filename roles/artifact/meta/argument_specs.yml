argument_specs:
  main:
    short_description: Install packages, release files and images, each by its pin
    options:
      artifact_for:
        description: The role whose missing parts, as the survey found them, are to be installed.
        type: str
        required: true
