"""What each driver mounts, runs and writes for a sandbox. This shows only that it has not changed."""

import base64
import json
import re
import shlex

import pytest

from golden import drivers, records

BASES = ("cloud_hypervisor", "crun", "docker", "firecracker", "gvisor", "kata", "lxc", "native", "osv", "podman")
BASES += ("qemu", "runc", "runsc")
SCENES = {"alone": {}, "with a network and a test disk": {"network": True, "disk": True}}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return drivers.make_node(tmp_path_factory.mktemp("node"))


def lines(launch, root, folder):
    text = [shlex.join(command) for command in launch.before]
    text += [f"export {name}={value}" for name, value in launch.environment.items()]
    text += ["start", *(f"  {line}" for line in shlex.join(launch.command).replace(" -", "\n-").splitlines())]
    for path, content in sorted(launch.files.items()):
        content = records.as_yaml(json.loads(content)) if path.endswith(".json") else content
        text += [f"write {path}", *(f"  {line}" for line in content.splitlines())]
    text = re.sub(
        r"(?<=direct-volumes/)[\w=-]+", lambda key: base64.urlsafe_b64decode(key[0]).decode(), "\n".join(text)
    )
    text = re.sub(r"isobench-[0-9a-f]{16}", "MARKER", text)
    text = re.sub(r"store/docker-[0-9a-f]{8}", "store/docker-OF_THE_PROGRAMS", text)
    return text.replace(str(folder), "/TRIAL").replace(str(root), "/NODE").splitlines()


@pytest.mark.parametrize("base", BASES)
def test_the_launch_is_as_recorded(check, root, tmp_path, base):
    entries = {
        (name, pin_set): entry
        for pin_set, platforms in records.platforms().items()
        for name, entry in platforms.items()
        if name == base or name.startswith(f"{base}_")
    }
    text, launches = [], {}
    for (name, pin_set), entry in entries.items():
        for scene, parts in SCENES.items():
            folder = tmp_path / f"{len(launches):03}"
            launches[name, pin_set, scene] = now = lines(
                drivers.prepare(root, folder, name, entry, **parts), root, folder
            )
            likes = [(name, "packaged", scene), (base, "packaged", scene), (base, "packaged", "alone")]
            like = next((each for each in likes if each in launches and each != (name, pin_set, scene)), None)
            text += [f"## {name}, {pin_set}, {scene}" + (f"; unlike {', '.join(like)}" if like else "")]
            text += records.changed_lines(launches[like], now) if like else now
    check(f"drivers/{base}.txt", "\n".join(text) + "\n")
