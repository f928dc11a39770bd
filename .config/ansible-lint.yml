profile: production
exclude_paths: [.ansible, .lab, .venv, analysis, tests]
