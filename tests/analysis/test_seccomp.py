import struct

import pytest

from isobench.errors import InputError
from isobench.reading.observers.seccomp import allowed

CALLS = frozenset(range(6))
NUMBER, ARCHITECTURE, ARGUMENT = ((0x20, 0, 0, offset) for offset in (0, 4, 16))
ALLOW, DENY, TRAP = ((0x06, 0, 0, verdict) for verdict in (0x7FFF0000, 0x50001, 0x30000))


def equal(value, if_so, if_not):
    return 0x15, if_so, if_not, value


def assembled(*instructions):
    return b"".join(struct.pack("<HBBI", *each) for each in instructions).hex()


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        ([NUMBER, equal(1, 1, 0), equal(4, 0, 1), ALLOW, DENY], {1, 4}),
        ([NUMBER, (0x35, 0, 1, 4), TRAP, ALLOW], {0, 1, 2, 3}),
        ([NUMBER, equal(2, 0, 3), ARGUMENT, equal(9, 0, 1), ALLOW, DENY], {2}),
        ([ARCHITECTURE, equal(0x40000003, 0, 1), ALLOW, DENY], set()),
    ],
    ids=["a list", "a range", "only with some arguments", "another architecture"],
)
def test_what_a_filter_lets_through(program, expected):
    assert allowed(assembled(*program), CALLS) == expected


def test_a_filter_with_no_end_is_refused():
    with pytest.raises(InputError, match="cannot be followed"):
        allowed(assembled(NUMBER), CALLS)
