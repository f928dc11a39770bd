"""An image's layers and links never lead outside its tree."""

import tarfile

import pytest
from support.images import layer, link

from isobench_node import layers
from isobench_node.programs import NodeError
from isobench_node.rooted import inside


@pytest.fixture
def check(tmp_path):
    def check(*contents):
        for number, files in enumerate(contents):
            (tmp_path / str(number)).write_bytes(layer(files))
        layers.check(tmp_path / str(number) for number in range(len(contents)))

    return check


@pytest.mark.parametrize(
    "contents",
    [
        [{"../escaped": b"a"}],
        [{"a/../../escaped": b"a"}],
        [{"/../escaped": b"a"}],
        [{"hard": link("../../etc/shadow", tarfile.LNKTYPE)}],
        [{"etc": None, "out": link("/etc"), "out/passwd": b"a"}],
        [{"out": link("../.."), "out/escaped": b"a"}],
        [{"out": link("/var/tmp")}, {"out/escaped": b"a"}],
        [{"one": link("two"), "two": link("/var/tmp")}, {"one/deep/escaped": b"a"}],
    ],
)
def test_a_layer_that_points_outside_is_refused(check, contents):
    with pytest.raises(NodeError, match="points outside its tree"):
        check(*contents)


@pytest.mark.parametrize(
    "contents",
    [
        [{}],
        [{"./": None, "./etc/mtab": link("/proc/mounts"), "bin/sh": link("../bin/busybox")}],
        [{"usr/lib": None, "lib": link("usr/lib"), "lib/a.so": b"a"}],
        [{"run": None, "var/run": link("/run")}, {"var/run/ko": None, "var/run/ko/a": b"a"}],
        [{"a": link("/gone")}, {"a": None, "a/file": b"a"}],
    ],
)
def test_the_links_of_ordinary_images_pass(check, contents):
    check(*contents)


def test_a_damaged_layer_is_named(tmp_path):
    (tmp_path / "cut").write_bytes(layer({"a": bytes(9999)})[:2000])
    with pytest.raises(NodeError, match="Layer 1 of the image is damaged"):
        layers.check([tmp_path / "cut"])


def test_a_link_is_followed_as_it_would_be_inside(tmp_path):
    for name, target in {"absolute": "/etc", "climbing": "../../../etc", "loop": "loop"}.items():
        (tmp_path / name).symlink_to(target)
    assert inside(tmp_path, "absolute/passwd") == inside(tmp_path, "/climbing/./passwd") == tmp_path / "etc/passwd"
    with pytest.raises(NodeError, match="loop"):
        inside(tmp_path, "loop/a")
