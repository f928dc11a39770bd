"""Runtimes that have no package are tested when the artifact cache holds them."""

import hashlib
import tarfile

import pytest
import yaml

from support.machine import CACHE
from support.playbooks import ROOT


def cached_pin(component, archive=False):
    """The pinned release if the cache holds it, or else a file named after the component."""
    pins = yaml.safe_load((ROOT / "group_vars/all/pins.yml").read_text())
    for version, release in pins["pin_releases"][component]["versions"].items():
        accepted = CACHE / "accepted" / f"{component}-{version}"
        if accepted.exists() or ("sha256" in release and (CACHE / "downloads" / release["sha256"]).exists()):
            return {component: {"version": version}}
    for path in CACHE.glob(f"{component.replace('_', '?')}*"):
        if archive and not tarfile.is_tarfile(path):
            pytest.skip(f"{path} is one program, not a release with all of them")
        return {component: {"sha256": hashlib.sha256(path.read_bytes()).hexdigest()}}
    pytest.skip(f"the artifact cache holds no {component}")
