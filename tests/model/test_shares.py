import pytest

from isobench_model.shares import proper_share, share


@pytest.mark.parametrize("typed", ["2.5%", " 2.5 % ", "2,5%", "0.025", "0,025", ".025", "25e-3", 0.025])
def test_a_share_is_read_as_people_type_it(typed):
    assert share(typed) == proper_share(typed) == 0.025


@pytest.mark.parametrize("typed", ["5", 1, "-5%", "", "%", "nan", "inf", "1e3", "5%%", "1.2.3%", True, None, [0.1]])
def test_anything_else_is_refused_with_an_example(typed):
    for read in (share, proper_share):
        with pytest.raises(ValueError, match=r"such as 0\.0"):
            read(typed)


@pytest.mark.parametrize(("typed", "amount"), [("0", 0), ("100%", 1), ("150%", 1.5)])
def test_a_tolerance_may_be_nothing_or_more_than_the_whole(typed, amount):
    assert share(typed) == amount
    with pytest.raises(ValueError, match="between 0 and 1"):
        proper_share(typed)
