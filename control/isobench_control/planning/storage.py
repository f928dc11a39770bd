"""Whether a node has room for the images and the test files, on disks that will do."""

from pathlib import PurePosixPath

from isobench_control.config.settings import Settings
from isobench_control.errors import Refusal
from isobench_control.node import Node, Storage

_SHARED = ("nfs", "nfs4", "cifs", "smb3", "ceph", "lustre", "fuse.sshfs")
_SMALLEST_IMAGE = 200 << 20


def check(settings: Settings, node: Node, test_bytes: int, missing_images: int) -> None:
    storage, test_disk = node.storage, node.test_filesystem
    for setting, filesystem in (("testbed_prefix", storage.filesystem), ("testbed_disk_dir", test_disk)):
        if filesystem in _SHARED:
            raise Refusal(f"{setting} is on {filesystem}, which others share. Choose a local disk.{_offer(storage, 0)}")
    if test_bytes and test_disk in ("tmpfs", "ramfs"):
        raise Refusal(f"testbed_disk_dir is on a {test_disk}, so no device would be measured. Choose another folder.")
    if node.holder:
        return  # the running campaign has taken its share of the space already
    if (needed := missing_images * _SMALLEST_IMAGE) > storage.free:
        raise Refusal(
            f"The images need over {needed >> 20} MiB, and {settings.testbed_prefix} has {storage.free >> 20} MiB"
            f" free. Set testbed_prefix to a folder on a larger disk.{_offer(storage, needed + test_bytes)}"
        )
    if test_bytes > node.disk_free:
        place = settings.testbed_disk_device or settings.testbed_disk_dir
        raise Refusal(
            f"The test files need {test_bytes >> 20} MiB, and {place} has {node.disk_free >> 20} MiB free."
            f" Make them smaller, or set testbed_disk_dir.{_offer(storage, test_bytes)}"
        )


def _offer(storage: Storage, needed: int) -> str:
    point, free = storage.roomiest or ("", 0)
    return f" {PurePosixPath(point, 'isobench')} would have {free >> 30} GiB." if free > needed else ""
