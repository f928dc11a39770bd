"""How many times a case runs: a fixed count, or between two, depending on its results."""

from dataclasses import dataclass

from isobench_control.config import play_state, values
from isobench_control.config.variables import Variables
from isobench_model.schedule import FEWEST_RUNS

_LIMIT = 1_000_000
_USUAL_MOST = 50
_FIXED_PROFILES = ("smoke", "paper")


@dataclass(frozen=True)
class Repetitions:
    least: int
    usual: int
    """For a case that is not settled, and for all if the controller is lost."""
    most: int
    was_asked_for: bool = False
    """Whether the user set the precision or the maximum."""

    @classmethod
    def fixed(cls, count: int) -> "Repetitions":
        return cls(count, count, count)

    @classmethod
    def read(cls, variables: Variables, profile: str, has_precision: bool, has_deadline: bool) -> "Repetitions":
        count = variables.read("campaign_repetitions", _count)
        most = variables.optional("campaign_max_repetitions", _count)
        is_free = variables.follows_profile("campaign_repetitions") and profile not in _FIXED_PROFILES
        least = min(count, FEWEST_RUNS) if is_free else count
        is_a_study = "study_claims" in variables.names
        has_verdicts = is_a_study or _is_judged(variables)
        if has_precision or (has_verdicts and most):
            return cls._between(least, most or _USUAL_MOST, most or _USUAL_MOST, was_asked_for=True)
        if not (has_verdicts and is_free):
            return cls.fixed(count)
        if is_a_study and has_deadline:
            return cls._between(least, count, max(_USUAL_MOST, 2 * count))
        # Intervals that allow for stopping are wider, and take up to twice the runs to settle what the count would.
        return cls._between(least, count, 2 * count if count > least else count)

    @classmethod
    def _between(cls, least: int, usual: int, most: int, was_asked_for: bool = False) -> "Repetitions":
        if (first_look := max(least, FEWEST_RUNS)) >= most:
            return cls.fixed(max(least, most))
        return cls(first_look, max(usual, first_look), most, was_asked_for)


def _count(value: object) -> int:
    return values.integer(value, most=_LIMIT)


def _is_judged(variables: Variables) -> bool:
    """A validation with nothing to be held against is there to become a baseline."""
    has_a_measure = variables.raw("validate_baseline") or variables.raw("validate_limits")
    return play_state.VALIDATING in variables.names and bool(has_a_measure)
