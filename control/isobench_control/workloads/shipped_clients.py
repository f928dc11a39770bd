"""`client: http`, with which any server gets the load generator of isobench's own benchmark."""

from isobench_control.config import collection
from isobench_control.config.variables import Json

_HTTP = "http"


def merged(declaration: Json) -> Json:
    """The workload's own keys win, and of `settings`, `metrics` and the like, its own entries."""
    if str(declaration.get("client")).strip().lower() != _HTTP:
        return declaration
    if "command" in declaration:
        raise ValueError("`client: http` brings the command. To start the server, write `server`.")
    role = collection.roles_folder() / _HTTP
    shipped = collection.read(role / "meta/client.yml")
    script = {"http.lua": (role / "files/http.lua").read_text(encoding="utf-8").rstrip()}
    client = {"packages": ["wrk"], "build": {"name": "wrk", "files": script}}
    both = {
        key: shipped[key] | own
        for key, own in declaration.items()
        if isinstance(own, dict) and isinstance(shipped.get(key), dict)
    }
    return shipped | declaration | both | {"client": client}
