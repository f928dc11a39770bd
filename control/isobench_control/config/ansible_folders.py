"""Folders on the controller that Ansible's own configuration names."""

from pathlib import Path

from ansible import constants


def role_folders() -> list[Path]:
    return [Path(folder) for folder in (".", *constants.DEFAULT_ROLES_PATH)]


def run_scratch() -> Path:
    """All tasks of one ansible-playbook command share it, and it goes when that ends."""
    return Path(constants.DEFAULT_LOCAL_TMP)
