"""Works out from a seccomp filter, which is a classic BPF program, the system calls that it can let through."""

import functools
import operator
import struct
from collections.abc import Callable, Iterator
from typing import NamedTuple

from isobench.errors import InputError

_X86_64 = 0xC000003E
_LETS_THROUGH = (0x7FFF, 0x7FFC)  # allow, and log
_WORD = 0xFFFFFFFF
_LOAD, _LOAD_X, _STORE, _STORE_X, _ARITHMETIC, _JUMP, _RETURN, _MOVE = range(8)
_CONSTANT, _DATA, _SCRATCH = 0x00, 0x20, 0x60
_FROM_X, _RETURN_A, _X_TO_A = 0x08, 0x10, 0x80
_Operation = Callable[[int, int], int]
_OPERATIONS: dict[int, _Operation] = {
    **{0x00: operator.add, 0x10: operator.sub, 0x20: operator.mul, 0x40: operator.or_, 0x50: operator.and_},
    **{0x60: lambda a, b: a << (b & 31), 0x70: operator.rshift, 0xA0: operator.xor},
}
_TESTS: dict[int, _Operation] = {0x10: operator.eq, 0x20: operator.gt, 0x30: operator.ge, 0x40: operator.and_}
_MOST_STATES = 100_000


class _State(NamedTuple):
    """None is a value that depends on the call's arguments."""

    place: int
    a: int | None
    x: int | None
    scratch: tuple[int | None, ...]


@functools.lru_cache(maxsize=256)
def allowed(program: str, numbers: frozenset[int]) -> frozenset[int]:
    """Those for which some arguments pass. The program is in hexadecimal."""
    try:
        code = list(struct.iter_unpack("<HBBI", bytes.fromhex(program)))
        return frozenset(number for number in numbers if _can_pass(code, {0: number, 4: _X86_64}))
    except (ValueError, LookupError, struct.error) as error:
        raise InputError(f"a seccomp filter cannot be followed ({error!r})") from error


def _can_pass(code: list[tuple[int, ...]], known: dict[int, int]) -> bool:
    seen, pending = set(), [_State(0, 0, 0, (None,) * 16)]
    while pending:
        if (state := pending.pop()) in seen:
            continue
        seen.add(state)
        if len(seen) > _MOST_STATES:
            raise ValueError("it has too many paths")
        operation, *_, constant = code[state.place]
        if operation & 7 != _RETURN:
            pending += _after(state, code[state.place], known)
        elif (verdict := state.a if operation & _RETURN_A else constant) is None or verdict >> 16 in _LETS_THROUGH:
            return True
    return False


def _after(state: _State, instruction: tuple[int, ...], known: dict[int, int]) -> Iterator[_State]:
    operation, if_true, if_false, constant = instruction
    kind, detail = operation & 7, operation & 0xF0
    place, a, x, scratch = state
    operand, skips = x if operation & _FROM_X else constant, [0]
    if kind in (_LOAD, _LOAD_X):
        loaded = scratch[constant] if detail == _SCRATCH else {_CONSTANT: constant, _DATA: known.get(constant)}[detail]
        a, x = (loaded, x) if kind == _LOAD else (a, loaded)
    elif kind in (_STORE, _STORE_X):
        scratch = (*scratch[:constant], a if kind == _STORE else x, *scratch[constant + 1 :])
    elif kind == _ARITHMETIC:
        a = None if a is None or operand is None else _OPERATIONS[detail](a, operand) & _WORD
    elif kind == _MOVE:
        a = x = x if detail == _X_TO_A else a
    elif not detail:
        skips = [constant]
    elif a is None or operand is None:
        skips = [if_true, if_false]
    else:
        skips = [if_true if _TESTS[detail](a, operand) else if_false]
    return (_State(place + 1 + skip, a, x, scratch) for skip in skips)
