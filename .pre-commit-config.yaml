# The tools are those of .venv, at the versions that CI has. `make lint` installs them.
repos:
  - repo: local
    hooks:
      - {id: ruff, name: ruff, entry: .venv/bin/ruff check --fix, language: system, types_or: [python, jupyter]}
      - {id: ruff-format, name: ruff format, entry: .venv/bin/ruff format, language: system, types_or: [python, jupyter]}
      - {id: mypy, name: mypy, entry: .venv/bin/mypy, language: system, types: [python], pass_filenames: false}
      - id: layers
        name: import-linter
        entry: .venv/bin/lint-imports
        language: system
        types: [python]
        pass_filenames: false
      - id: ansible-lint
        name: ansible-lint
        entry: make --silent lint-ansible
        language: system
        files: ^(playbooks|roles|group_vars|inventories)/
        pass_filenames: false
      - id: settings
        name: the generated argument specs, schemas and tables
        entry: make --silent docs
        language: system
        files: ^(roles|group_vars|tools)/|^control/isobench_control/(config|workloads)/|^analysis/isobench/claims/
        pass_filenames: false
