"""The registries that an image is pulled from, and the user's credentials for just those."""

import base64
import json
import os
import re
import subprocess
from collections.abc import Iterable
from pathlib import Path

from isobench_control.config.variables import Json
from isobench_control.errors import Refusal
from isobench_model.references import is_loopback, registry_of


def remote(names: Iterable[str]) -> list[str]:
    return [name for name in names if not is_loopback(registry_of(name))]


def auth_file(names: Iterable[str]) -> str:
    """Its text. A registry's credentials come from the first of the standard files that has any."""
    auths: Json = {}
    for registry in sorted({registry_of(name) for name in names}):
        auths |= next(filter(None, (_credentials(path, registry) for path in _standard_files())), {})
    return json.dumps({"auths": auths})


def _standard_files() -> list[Path]:
    """In the order of containers-auth.json(5)."""
    given = os.environ.get
    if named := given("REGISTRY_AUTH_FILE"):
        return [Path(named)]
    paths = (
        Path(given("XDG_RUNTIME_DIR", ""), "containers/auth.json")
        if given("XDG_RUNTIME_DIR")
        else Path(f"/run/containers/{os.getuid()}/auth.json"),
        Path(given("XDG_CONFIG_HOME") or "~/.config", "containers/auth.json").expanduser(),
        Path(given("DOCKER_CONFIG") or "~/.docker", "config.json").expanduser(),
    )
    return [path for path in paths if os.access(path, os.R_OK)]


def _credentials(path: Path, registry: str) -> Json:
    try:
        stored = json.loads(path.read_bytes())
        own = {key: entry for key, entry in stored.get("auths", {}).items() if _is_for(key, registry)}
        helper = stored.get("credHelpers", {}).get(registry) or (own and stored.get("credsStore"))
    except (ValueError, AttributeError):
        raise Refusal(f"{path} is no valid auth file. Log in again with `skopeo login` or `podman login`.") from None
    return _from_helper(helper, next(iter(own), registry)) if helper else own


def _is_for(key: str, registry: str) -> bool:
    """Docker's own registry, the clients' default, goes by several names."""
    host = key.rpartition("://")[2].partition("/")[0]
    return host == registry or all(re.fullmatch(r"|([\w-]+\.)?docker\.\w+", each) for each in (host, registry))


def _from_helper(helper: str, key: str) -> Json:
    """A helper that has nothing for this registry fails, and the pull is then anonymous."""
    asked = subprocess.run([f"docker-credential-{helper}", "get"], input=key, capture_output=True, text=True)
    if asked.returncode:
        return {}
    found = json.loads(asked.stdout)
    if found["Username"] == "<token>":
        return {key: {"auth": base64.b64encode(b"<token>:").decode(), "identitytoken": found["Secret"]}}
    return {key: {"auth": base64.b64encode(f"{found['Username']}:{found['Secret']}".encode()).decode()}}
