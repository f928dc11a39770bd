"""Guest kernels and root filesystems other than the packaged ones."""

import hashlib
from dataclasses import replace

import pytest

from isobench_control.artifacts.cache import best_image
from isobench_control.artifacts.wanted import WantedImage
from isobench_control.errors import Refusal
from isobench_control.node import Manifest
from isobench_model.lock import Image
from isobench_node.guest_kernel import check_config
from isobench_node.programs import NodeError


@pytest.fixture
def kernel(decide):
    return lambda **settings: decide("qemu", **settings).wants["guest_kernel"]


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_a_fragment_beats_the_shipped_config(kernel, tmp_path, encoding, newline):
    text = "CONFIG_XFS_FS=y \n\n# mine\n# CONFIG_NUMA is not set\n"
    (tmp_path / "fragment").write_text(text, encoding=encoding, newline=newline)
    (want,) = kernel(image_kernel_source="Debian", image_kernel_fragments=str(tmp_path / "fragment"))
    assert {"CONFIG_XFS_FS": "y", "CONFIG_NUMA": "n", "CONFIG_PCI": "y"}.items() <= want.recipe["config"].items()


def test_a_kernel_org_release_is_downloaded_first_and_locked(decide):
    state = decide("qemu", image_kernel_source="kernel.org", pin_overrides={"linux": {"version": "5.10.265"}})
    source, image = state.wants["guest_kernel"]
    assert source.url.endswith("/v5.x/linux-5.10.265.tar.xz")
    assert image.recipe["input"] == source.digest == state.lock.components["linux"].sha256


def test_another_file_is_another_image(kernel, tmp_path):
    recipes = set()
    for content in (b"one", b"two"):
        (tmp_path / "vmlinux").write_bytes(content)
        (want,) = kernel(image_kernel_file=tmp_path / "vmlinux")
        assert want.recipe["input"] == hashlib.sha256(content).hexdigest()
        recipes.add(want.recipe_id)
    assert len(recipes) == 2


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"image_kernel_source": "gentoo"}, "debian"),
        ({"image_kernel_file": "/no/such/file"}, "a file on the controller"),
        ({"image_kernel_fragments": [__file__]}, "needs a kernel to build"),
        ({"image_kernel_fragments": [__file__], "image_kernel_source": "debian"}, "line 1 is"),
        ({"image_kernel_file": __file__, "image_kernel_source": "debian"}, "only one"),
    ],
)
def test_a_wrong_kernel_setting_is_refused(kernel, settings, message):
    with pytest.raises(Refusal, match=message):
        kernel(**settings)


def test_a_lock_does_not_pass_for_one_with_another_kernel(kernel, tmp_path):
    (tmp_path / "lock.yml").write_text(
        "components: {qemu: {package: qemu-system-x86}}\n"
        "images: {guest_kernel: {sha256: ab, built: now, packages: {}, made_from: a file with sha256 cd}}"
    )
    with pytest.raises(Refusal, match="was made from a file with sha256 cd, not Debian's packages"):
        kernel(pin_set=tmp_path / "lock.yml")


def test_an_option_that_olddefconfig_drops_is_named():
    config = "CONFIG_ACPI=y\n# CONFIG_PCI is not set\nCONFIG_NUMA=y\n"
    check_config({"CONFIG_ACPI": "y", "CONFIG_PCI": "n", "CONFIG_ABSENT": "n"}, config)
    with pytest.raises(NodeError, match="CONFIG_PCI is n, not y; CONFIG_NUMA is y, not n"):
        check_config({"CONFIG_ACPI": "y", "CONFIG_PCI": "y", "CONFIG_NUMA": "n"}, config)


def test_a_locked_image_serves_after_its_recipe_has_changed():
    old = Manifest(name="guest_kernel", recipe="old", sha256="a", packages={"linux": "1"}, built="2030")
    locked = Image(sha256="a", packages={"linux": "1"}, built="2030")
    wanted = WantedImage(name="guest_kernel", recipe={}, recipe_id="new")
    assert best_image([old], replace(wanted, locked=locked)) == old
    assert best_image([old], replace(wanted, locked=replace(locked, sha256="b"))) is None
    assert best_image([old], wanted) is None
