"""The filters that roles and defaults use."""

from collections.abc import Callable
from typing import Any

from isobench_control import parts, sandboxes, settings, values
from isobench_control.variables import checked


def choose(profile: object, **by_profile: Any) -> Any:
    """`campaign_profile | choose(smoke=2, default=10)`. Where not listed, quick is smoke, and any other is default."""
    by_profile.setdefault("quick", by_profile.get("smoke", by_profile["default"]))
    return by_profile.get(checked("campaign_profile", profile, settings.profile), by_profile["default"])


def memory_bytes(memory: object) -> int | None:
    """`sandbox_memory | memory_bytes`. The most, if it is a list; None when it is unlimited."""
    return max(filter(None, sandboxes.swept("sandbox_memory", memory, sandboxes.memory)), default=None)


class FilterModule:
    def filters(self) -> dict[str, Callable[..., Any]]:
        return {"choose": choose, "image_want": parts.image_want, "listed": values.items, "memory_bytes": memory_bytes}
