from dataclasses import replace

import pytest

from isobench_control.artifacts.pins import Pin, PinSet, public_url
from isobench_control.config.settings import Settings
from isobench_control.errors import Refusal

DIGEST = "ab" * 32
LOCK = f"""\
components:
  firecracker: {{version: 1.10, sha256: {DIGEST}, url: ""}}
  qemu: {{package: qemu-system-x86, version: 1:7.2}}
  runc: {{system: true, programs: {{runc: {DIGEST}}}}}
images: {{}}
"""


@pytest.fixture
def pin(variables):
    def pin(component, **settings):
        given = variables(**settings)
        return PinSet.read(Settings.read(given), given).pin(component)

    return pin


def test_a_known_version_brings_its_address_and_digest(pin):
    default, other = pin("firecracker"), pin("firecracker", pin_overrides={"firecracker": {"version": "1.17.0"}})
    assert other.url.endswith("/v1.17.0/firecracker-v1.17.0-x86_64.tgz")
    assert other.sha256 != default.sha256


def test_a_mirror_keeps_the_version_and_the_digest(pin):
    mirrored = pin("firecracker", pin_overrides={"firecracker": {"url": "http://127.0.0.1/f.tgz"}})
    assert mirrored == replace(pin("firecracker"), url="http://127.0.0.1/f.tgz")


@pytest.mark.parametrize("component", ["firecracker", "gvisor"])
def test_a_file_of_ones_own_does_not_pass_for_the_pinned_version(pin, component):
    own = pin(component, pin_overrides={component: {"sha256": f"SHA256:{DIGEST.upper()}"}})
    assert own == Pin(version="own", url="", sha256=DIGEST)


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ({"version": "0.1.0"}, "No digest is known for firecracker 0.1.0"),
        ({"version": 1.1}, "Put it in quotes"),
        ({"version": "1.17.0", "sha256": ""}, "64 hexadecimal digits"),
        ({"sha256": "abc"}, "64 hexadecimal digits"),
        ({"sha265": DIGEST}, r"Did you mean sha256\?"),
        ({"sha256": DIGEST, "url": "/srv/firecracker"}, "file:///PATH"),
    ],
)
def test_a_pin_that_cannot_be_verified_is_refused(pin, override, message):
    with pytest.raises(Refusal, match=message):
        pin("firecracker", pin_overrides={"firecracker": override})


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_a_lock_is_a_pin_set_however_it_was_saved(pin, tmp_path, encoding, newline):
    (tmp_path / "lock.yml").write_text(LOCK, encoding=encoding, newline=newline)
    assert pin("firecracker", pin_set=tmp_path / "lock.yml").version == "1.10"
    assert pin("qemu", pin_set=tmp_path / "lock.yml") == Pin(package="qemu-system-x86", version="1:7.2")
    assert pin("runc", pin_set=tmp_path / "lock.yml") == Pin(system=True, programs={"runc": DIGEST})
    assert pin("podman", pin_set=tmp_path / "lock.yml") is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is no lock"),
        ("components: [", "not valid YAML"),
        ("components: {}\nimages: {userland: {sha256: ab}}", "lock.yml: images.userland.built is missing"),
        ("components: {qemu: {package: qemu, verison: 7}}\nimages: {}", "qemu.verison .*did you mean version"),
        ("components: {qemu: 7.2}\nimages: {}", "components.qemu is .*; it must be a mapping"),
        ("components: {qemu: {system: perhaps}}\nimages: {}", "components.qemu.system .* must be true or false"),
    ],
)
def test_a_damaged_lock_is_refused(pin, tmp_path, text, message):
    (tmp_path / "lock.yml").write_text(text)
    with pytest.raises(Refusal, match=message):
        pin("qemu", pin_set=tmp_path / "lock.yml")


def test_a_lock_gives_away_no_password():
    assert public_url("https://me:secret@mirror.test:8443/f.tgz?token=secret") == "https://mirror.test:8443/f.tgz"
