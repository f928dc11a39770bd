from datetime import UTC, datetime

import pytest

from isobench_control.config import values
from isobench_model.shares import proper_share


@pytest.mark.parametrize(
    ("reader", "spellings", "expected"),
    [
        (values.size, ["2GiB", "2g", "2 GB", "2048M", "2Gi", 2147483648, " 2gib "], 2 << 30),
        (values.size, ["1.5k", "1536", "1536B"], 1536),
        (values.seconds, ["90", 90, 90.0, "90s", "1m30s", "1.5min", "1M 30S"], 90),
        (proper_share, ["2%", "2 %", 0.02, "0.02"], 0.02),
        (values.integer, [3, "3", " 3"], 3),
        (values.switch, [True, "true", "Yes", "1", "on"], True),
        (values.switch, [False, "False", "no", 0], False),
        (values.items, [["4k", "1m"], "4k,1m", "4k, 1m", "[4k, 1m]", "['4k', \"1m\"]", "4k;1m", "4k 1m"], ["4k", "1m"]),
    ],
)
def test_each_spelling_gives_the_same_value(reader, spellings, expected):
    assert [reader(spelling) for spelling in spellings] == [expected] * len(spellings)


@pytest.mark.parametrize(
    ("reader", "wrong"),
    [
        *((values.size, text) for text in ("twelve", "0", "-1G", "1,5G", "2 gigs", "", None, True)),
        *((values.seconds, text) for text in ("0", "-5", "1h30", "5ms", "soon", None)),
        *((proper_share, text) for text in ("2", "0", "100%")),
        *((values.integer, text) for text in ("0", "2.5", "1,000", True, "")),
        *((values.node_folder, text) for text in ("relative", "/a,b", "/a/../b", "/", "/a b")),
        (values.switch, "maybe"),
    ],
)
def test_what_is_ambiguous_or_wrong_is_refused(reader, wrong):
    with pytest.raises(ValueError):
        reader(wrong)


@pytest.mark.parametrize("text", ["14h", "2030-01-01T14:00Z", "2030-01-01 16:00+02:00", "2030-01-01t14:00:00z"])
def test_a_deadline_is_a_duration_or_a_time(text):
    midnight = datetime(2030, 1, 1, tzinfo=UTC).timestamp()
    assert values.moment(text, midnight) == midnight + 14 * 3600


@pytest.mark.parametrize(("amount", "label"), [(512, "512"), (4096, "4k"), (1536, "1536"), (3 << 20, "3m")])
def test_a_size_has_one_label(amount, label):
    assert values.size_label(amount) == label
