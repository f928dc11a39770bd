"""A claim may name any metric that a parser gives."""

import pytest
from parsers.recorded import GOOD, readings_of, tool_of

from isobench.claims.vocabulary import complaint, metrics_of
from isobench.parsers import TOOLS


@pytest.mark.parametrize("tool", TOOLS)
def test_every_recorded_metric_is_known(tool):
    known = metrics_of({"parser": tool}, [], [])
    metrics = {each.metric for name in GOOD if tool_of(name) == tool for each in readings_of(name)}
    assert [metric for metric in metrics if complaint(metric, known)] == []
