"""Little's law as a check: in a closed loop, rate times mean latency is the number of requests in flight."""

from isobench import parsers
from isobench.input_files import read_text
from isobench.reading import method_one
from isobench.reading.campaigns.outcome import Outcome
from isobench.reading.campaigns.trial import Trial

_LEAST, _MOST = 0.5, 1.2


def violation(trial: Trial, outcome: Outcome, expected: int) -> str:
    """Empty if the trial obeys the law, or cannot show that it does not."""
    if not expected:
        return ""
    least = trial.case.least_in_flight or method_one.least_in_flight(trial.case) or _LEAST
    for found in _measured(trial, outcome):
        if found is not None and not least * expected <= found <= _MOST * expected:
            stalled = "the tool stalled, as it does after a lost packet, or it did not time all of each request"
            return (
                f"rate times mean latency gives {found:.3g} requests in flight, not {expected}"
                f" ({least:g} to {_MOST:g} times that is accepted): "
                + (stalled if found < expected else "more requests ran at once than planned, or a clock is wrong")
            )
    return ""


def _measured(trial: Trial, outcome: Outcome) -> list[float | None]:
    """For each instance."""
    if parser := trial.case.parser:
        return [parsers.in_flight(parser, read_text(path, errors="replace"), trial.runtime) for path in outcome.stdouts]
    return [
        each["throughput"] * each["latency_mean"] if each.keys() >= {"throughput", "latency_mean"} else None
        for each in outcome.values_by_instance
    ]
