"""How a user's `config` goes into the one that a driver writes."""

from __future__ import annotations

from typing import Any


def merged(ours: Any, users: Any) -> Any:
    """Mappings are merged key by key, a list is appended to ours, null removes a key, and any other value replaces."""
    if isinstance(ours, dict) and isinstance(users, dict):
        changed = {key: merged(ours.get(key), value) for key, value in users.items()}
        return {key: value for key, value in (ours | changed).items() if key not in users or value is not None}
    return [*ours, *users] if isinstance(ours, list) and isinstance(users, list) else users
