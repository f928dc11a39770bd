"""How many blocks each case is expected to run, where cases stop on their own."""

import math
from collections.abc import Container

from isobench_control.config.repetitions import Repetitions
from isobench_control.planning.timing.past import Past, case_identity
from isobench_model.plan import Plan


def expected_blocks(plan: Plan, past: Past, asked: Repetitions, unread: Container[str]) -> dict[str, float]:
    """By `Case.key`. As many as the last time, or else the geometric middle, which is near what simulations give.

    Nothing waits for the results of the `unread` ones, so they stop at once.
    """
    earlier = {
        case_identity(each.plan, each.case): schedule.last_blocks[each.case.key]
        for each in reversed(past.timed)
        if (schedule := each.plan.schedule)
        and (schedule.least, each.plan.repetitions) == (asked.least, asked.most)
        and each.case.key in schedule.last_blocks
    }
    middle = math.sqrt(asked.least * asked.usual)
    guessed = {case.key: asked.least if case.key in unread else middle for case in plan.cases}
    if not earlier:
        return guessed
    return {case.key: earlier.get(case_identity(plan, case), guessed[case.key]) for case in plan.cases}
