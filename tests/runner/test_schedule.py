import itertools
from collections import Counter

from isobench_runner.trials.schedule import block_orders


def orders(size, seed, count):
    return list(itertools.islice(block_orders(size, seed), count))


def test_a_block_holds_everything_once_and_is_shuffled_anew():
    blocks = orders(4, 7, 200)
    assert all(sorted(block) == [0, 1, 2, 3] for block in blocks)
    assert all(block != following for block, following in itertools.pairwise(blocks))


def test_the_seed_decides_the_order():
    assert orders(8, 1, 5) == orders(8, 1, 5) != orders(8, 2, 5)


def test_no_entry_favours_a_position():
    counts = Counter(place for block in orders(4, 3, 4000) for place in enumerate(block))
    assert len(counts) == 16
    assert all(900 < count < 1100 for count in counts.values())


def test_two_entries_do_not_simply_alternate():
    blocks = orders(2, 5, 40)
    assert {block == following for block, following in itertools.pairwise(blocks)} == {True, False}
