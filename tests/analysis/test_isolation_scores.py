import numpy as np
import pytest

from isobench.reading.observers.isolation_scores import scores, similarity

# Volpert et al. (2024), Table 4: I_intFree, I_plr and S_I.
TABLE_4 = [
    *[(0.89, 0.85, 0.96), (0.99, 0.99, 1.00)],
    *[(0.99, 0.99, 1.00), (0.99, 0.99, 1.00), (1.00, 1.00, 1.00)],
    *[(0.94, 0.89, 0.95), (0.76, 0.87, 0.87)],
    *[(1.00, 0.99, 1.00), (1.03, 1.00, 0.97), (0.95, 1.00, 0.95)],
    *[(0.95, 0.99, 0.96), (0.86, 0.95, 0.90), (0.99, 1.02, 0.97)],
    *[(0.99, 0.99, 1.00), (0.60, 0.93, 0.64), (1.00, 1.02, 0.99), (1.00, 1.00, 1.00)],
    *[(0.88, 0.80, 0.92), (0.44, 1.04, 0.43), (0.96, 0.94, 0.98)],
    *[(1.00, 1.00, 1.00), (1.42, 1.31, 0.92), (1.10, 1.16, 0.94), (1.00, 0.99, 0.99)],
    *[(0.94, 0.84, 0.89), (0.41, 0.13, 0.32), (0.93, 0.91, 0.97)],
    *[(1.00, 0.99, 1.00), (0.47, 0.15, 0.32), (0.93, 0.92, 0.98), (1.00, 1.00, 1.00)],
    *[(0.94, 0.90, 0.96), (0.39, 0.10, 0.25), (0.93, 0.86, 0.93)],
    *[(1.00, 1.00, 1.00), (0.41, 0.95, 0.43), (1.06, 1.00, 0.95), (1.00, 1.00, 1.00)],
]
RAMP = [0, 0.25, 0.5, 0.75, 1]


def test_the_papers_table_follows_from_its_other_columns():
    assert len(TABLE_4) == 38
    assert [similarity(a, b) for a, b, _ in TABLE_4] == pytest.approx([each for *_, each in TABLE_4], abs=0.015)


def test_perfect_isolation_scores_1():
    found = scores(RAMP, [0.5] * 5, 0.05)
    ones = dict.fromkeys(["I_intFree", "I_plr", "S_I", "I_base", "I_intBase", "change_point"], 1)
    assert found == pytest.approx(ones | {"I_plr_loss": 0, "I_ulr": 0})


def test_by_equation_6_a_tenant_that_yields_all_that_the_other_takes_scores_0():
    found = scores(RAMP, [0.5, 0.5, 0.5, 0.25, 0], 0.05, revision=1)
    zeros = dict.fromkeys(["I_intFree", "I_plr", "S_I", "I_base", "I_intBase", "I_end"], 0)
    assert found == pytest.approx(zeros | {"change_point": 0.5, "I_plr_loss": 1, "I_ulr": 0.5})


@pytest.mark.parametrize(("revision", "area"), [(1, 0.1375 / 0.25), (2, 0.2625 / 0.375)])
def test_a_curve_worked_out_by_hand(revision, area):
    # From the change point at 0.25, the areas are 0.1125, 0.0875 and 0.0625; with no isolation, 0.125 in all.
    assert scores(RAMP, [0.5, 0.5, 0.4, 0.3, 0.2], 0.05, revision) == pytest.approx(
        {"change_point": 0.25, "I_plr": 0.4, "I_plr_loss": 0.6, "I_ulr": 0.3, "I_base": 0.6}
        | {"I_intBase": 0.075 / 0.125, "I_intFree": area, "S_I": 0.4 / area}
    )


def test_a_score_whose_point_the_ramp_never_reaches_is_left_out():
    assert {"I_base", "I_intBase", "I_end"}.isdisjoint(scores([0, 0.25, 0.5], [0.5, 0.5, 0.4], 0.05))


def falling_to(kept, steps=12):
    """As the paper describes its CPU and network: level until the two loads fill the resource, and then falling."""
    loads = np.linspace(0, 0.75, steps + 1)
    return loads, np.interp(loads, [0.5, 0.75], [0.5, 0.5 * kept])


# Every cell of Table 4 for the CPU or the network whose I_plr shows a loss of over 2%, but one.
@pytest.mark.parametrize("steps", [10, 20])
@pytest.mark.parametrize(
    ("printed", "kept"),
    [(0.89, 0.85), (0.94, 0.89), (0.88, 0.80), (0.94, 0.84), (0.94, 0.90), (0.96, 0.94), (0.93, 0.86)],
)
def test_curves_like_the_papers_give_its_table(printed, kept, steps):
    assert scores(*falling_to(kept, steps), 0.05)["I_intFree"] == pytest.approx(printed, abs=0.04)
    assert scores(*falling_to(kept, steps), 0.05, revision=1)["I_intFree"] < printed - 0.2


def test_the_one_other_cell_needs_a_curve_that_dips():
    """gVisor's overcommitted network has 0.76 beside an I_plr of 0.87, and no area is less than its lowest point."""
    assert scores(*falling_to(0.87), 0.05)["I_intFree"] > 0.87
    assert scores([0, 0.25, 0.5, 0.6, 0.7, 0.75], [1, 1, 1, 0.65, 0.7, 0.87], 0.05)["I_intFree"] < 0.8


def test_the_area_has_no_jump_as_the_loss_grows():
    found = [scores(*falling_to(kept), 0.05)["I_intFree"] for kept in np.arange(1, 0.5, -0.001)]
    assert -0.002 < min(np.diff(found)) <= max(np.diff(found)) < 0


def test_no_small_change_to_any_curve_moves_the_area_far():
    random, loads = np.random.default_rng(0), np.linspace(0, 0.75, 11)
    for spread in np.geomspace(1e-4, 0.2, 500):
        uses = 0.5 * (1 + random.uniform(-spread, spread, 11))
        nudged = uses + random.uniform(-1e-5, 1e-5, 11)
        assert scores(loads, nudged, 0.05)["I_intFree"] == pytest.approx(
            scores(loads, uses, 0.05)["I_intFree"], abs=1e-3
        )
