profile: production
exclude_paths: [.ansible, .lab, .venv, analysis, collections, roles/settings/defaults, tests]
