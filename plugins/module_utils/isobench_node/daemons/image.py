"""An image that holds only the agent, which prints a word that no earlier run can have printed, and exits."""

from __future__ import annotations

import hashlib
import io
import json
import secrets
import tarfile
from pathlib import Path

from ...isobench_runner.sandbox import job

LABEL = "org.isobench.daemon-check"


class Image:
    def __init__(self, agent: Path, scratch: Path) -> None:
        self.scratch, self.marker = scratch, secrets.token_hex(6)
        self.name = f"isobench-check-{self.marker}"
        self.reference = f"isobench.invalid/check:{self.marker}"
        # The marker makes the layer unlike any of the user's, so removing it takes nothing of theirs.
        job.write(scratch / "job", agent, self.marker, {"bare": True})
        layer = _tar({f"{job.JOB_DIR[1:]}/{name}": (scratch / "job" / name).read_bytes() for name in ("agent", "job")})
        self.layer = f"sha256:{hashlib.sha256(layer).hexdigest()}"
        config = {
            "architecture": "amd64",
            "os": "linux",
            "config": {"Cmd": job.AGENT, "Labels": {LABEL: "true"}},
            "rootfs": {"type": "layers", "diff_ids": [self.layer]},
        }
        manifest = [{"Config": "config.json", "RepoTags": [self.reference], "Layers": ["layer.tar"]}]
        documents = {"config.json": json.dumps(config).encode(), "manifest.json": json.dumps(manifest).encode()}
        self.archive = scratch / "image.tar"
        self.archive.write_bytes(_tar(documents | {"layer.tar": layer}))

    def has_run(self, printed: str) -> bool:
        return f"{self.marker} ready" in printed


def _tar(files: dict[str, bytes]) -> bytes:
    with tarfile.open(fileobj=(archive := io.BytesIO()), mode="w") as tar:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size, member.mode = len(content), 0o755
            tar.addfile(member, io.BytesIO(content))
    return archive.getvalue()
