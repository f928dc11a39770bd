DOCUMENTATION:
  name: choose
  short_description: Pick a setting's default for the campaign's profile
  description: A profile that is not listed gets O(default), except that V(quick) first tries O(smoke).
  author: The isobench maintainers
  options:
    _input: {description: The profile., type: str, required: true, choices: [smoke, quick, default, paper]}
    default: {description: The value under the profile V(default)., type: raw, required: true}
    smoke: {description: The value under V(smoke)., type: raw}
    quick: {description: The value under V(quick)., type: raw}
    paper: {description: The value under V(paper)., type: raw}

EXAMPLES: |
  fio_runtime: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default=10, paper=60) }}"

RETURN:
  _value: {description: The value that was given for the profile., type: raw}
