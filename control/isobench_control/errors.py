"""How the controller says no."""


class Refusal(Exception):
    """The message names what was wrong and what to do about it."""


class AbsentPlatforms(Refusal):
    """Platforms that must run cannot."""

    def __init__(self, reasons: dict[str, str]) -> None:
        super().__init__("\n".join(f"{name} cannot run on this node. {why}" for name, why in reasons.items()))
        self.reasons = reasons


class Unavailable(Exception):
    """A platform cannot run on this node. The arguments are the cause and the remedy."""
