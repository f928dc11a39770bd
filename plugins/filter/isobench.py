"""The filters that roles and defaults use."""

from collections.abc import Callable
from typing import Any

from isobench_control.artifacts import components
from isobench_control.config import sandboxes, values
from isobench_control.config.profiles import choose


def memory_bytes(memory: object) -> int | None:
    """`sandbox_memory | memory_bytes`. The most, if it is a list; None when it is unlimited."""
    return max(filter(None, sandboxes.swept("sandbox_memory", memory, sandboxes.memory)), default=None)


class FilterModule:
    def filters(self) -> dict[str, Callable[..., Any]]:
        return {
            "choose": choose,
            "image_want": components.image_want,
            "listed": values.items,
            "memory_bytes": memory_bytes,
        }
