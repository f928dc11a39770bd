profile: production
exclude_paths: [.ansible, .lab, .venv, analysis, roles/testbed/study/defaults, tests]
