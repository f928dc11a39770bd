"""The filters that roles and defaults use. Each has its page beside this file."""

from collections.abc import Callable
from typing import Any

from isobench_control.artifacts import components
from isobench_control.config import sandboxes
from isobench_control.config.profiles import choose
from isobench_control.errors import Refusal


def memory_bytes(memory: object) -> int | None:
    return max(filter(None, sandboxes.swept("sandbox_memory", memory, sandboxes.memory)), default=None)


def image_want(recipe: object, name: object) -> object:
    if not isinstance(recipe, dict) or "kind" not in recipe:
        raise Refusal("image_want takes a recipe: a mapping with a kind, such as image_userland.")
    if not isinstance(name, str) or not name:
        raise Refusal(f"image_want takes the image's name as text, and was given {name!r}.")
    return components.image_want(recipe, name)


class FilterModule:
    def filters(self) -> dict[str, Callable[..., Any]]:
        return {"choose": choose, "image_want": image_want, "memory_bytes": memory_bytes}
