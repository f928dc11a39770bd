"""`campaign_profile`, which chooses among defaults."""

from typing import Any

from isobench_control.config import values
from isobench_control.config.variables import checked
from isobench_control.errors import Refusal

_PROFILES = ("smoke", "quick", "default", "paper")


def profile(value: object) -> str:
    return values.choice(value, _PROFILES)


def choose(name: object, **by_profile: Any) -> Any:
    """`campaign_profile | choose(smoke=2, default=10)`. Where not listed, quick is smoke, and any other is default."""
    if "default" not in by_profile or not set(by_profile) <= set(_PROFILES):
        given = ", ".join(by_profile) or "none"
        raise Refusal(f"choose takes a value for default, and may take smoke, quick and paper. It was given {given}.")
    by_profile.setdefault("quick", by_profile.get("smoke", by_profile["default"]))
    return by_profile.get(checked("campaign_profile", name, profile), by_profile["default"])
