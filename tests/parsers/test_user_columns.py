"""A column that names a unit, a machine or a setting is used or refused. Any other changes nothing."""

import pytest

from isobench import InputError, load, summarize


@pytest.fixture
def table(tmp_path):
    """Two platforms, each with these cells in one further column, unless the second has its own."""

    def table(column, cells, others=None, name="m.csv"):
        rows = [
            f"{platform},boot,time,{1 + run * run / 997},{cell}\n"
            for platform, own in (("native", cells), ("kata", others or cells))
            for run, cell in enumerate(own)
        ]
        (tmp_path / name).write_text(f"platform,benchmark,metric,value,{column}\n" + "".join(rows))
        return tmp_path / name

    return table


@pytest.mark.parametrize("column", ["Units", "time_unit", "UoM"])
def test_a_unit_under_another_name(table, column):
    assert set(load(table(column, ["ms"] * 3))["unit"]) == {"ms"}
    with pytest.raises(InputError, match=f"line 5: mixed units.*'{column}'"):
        load(table(column, ["ms"] * 3, ["s"] * 3))


@pytest.mark.parametrize("column", ["host", "Hostname", "Machine ID", "server_name"])
def test_a_machine_under_another_name(table, column):
    assert list(summarize(load(table(column, "aabb")))["node"]) == list("aabb")


@pytest.mark.parametrize("header", ["unit,Units", "node,Host"])
def test_two_columns_of_one_meaning_must_agree(table, header):
    assert len(load(table(header, ["s,x"] * 2))) == 4
    with pytest.raises(InputError, match=f"'{header.partition(',')[2]}' both give"):
        load(table(header, ["s,x", "s,y"]))


@pytest.mark.parametrize(
    ("column", "cells", "cases"),
    [
        ("threads", [1, 2, 3], ["threads=1", "threads=2", "threads=3"]),
        ("Num Clients", [8, 8.0, 64], ["num_clients=8", "num_clients=64"]),
        ("connections", [2048, '"2,048"', "2 048", "16."], ["connections=2048", "connections=16"]),
        ("blockSize", ["4k", "1m"], ["blocksize=4k", "blocksize=1m"]),
        ("iodepth", [4, 4], [""]),
    ],
)
def test_a_setting_names_the_case(table, column, cells, cases):
    assert list(load(table(column, cells))["case"].unique()) == cases


def test_platforms_and_files_with_different_settings_are_not_compared(table, isobench):
    assert summarize(load(table("threads", [1] * 6, [8] * 6)))["ratio"].isna().all()
    result = isobench("compare", table("threads", [1] * 6), table("Threads", [8] * 6, name="new.csv"))
    assert (result.exit_code, "the base has threads=1, and the new side threads=8" in result.stdout) == (3, True)


@pytest.mark.parametrize(
    ("cells", "others"),
    [
        (["on", "on", "off", "off"], None),
        (["", "", "yes", "yes"], None),
        ([3, 7, 19], None),
        (["small", "medium", "large"], None),
        ([1, 2, 4, 8], [16, 32, 64, 128]),
    ],
)
def test_an_unknown_column_that_may_be_a_setting_is_refused_by_name(table, cells, others):
    with pytest.raises(InputError, match="'Turbo' may be a setting"):
        load(table("Turbo", cells, others))
    assert set(load(table("#Turbo", cells, others))["case"]) == {""}


@pytest.mark.parametrize(
    ("column", "cells", "others"),
    [
        ("when", ["2026-03-01 10:00", "2026-03-01 10:05", "2026-03-01 10:10", "2026-03-01 10:15"], None),
        ("taken", ["1.3.2026", "1.3.2026", "2.3.2026", "2.3.2026"], None),
        ("at", [1772359200, 1772359500, 1772359800, 1772360100], None),
        ("attempt", [1, 2, 3, 4], None),
        ("seed", [10, 20, 30, 40], None),
        ("trace", ["a1f3", "9bc2", "77de", "0c4a"], ["b7e1", "52aa", "c09f", "e813"]),
        ("stddev", [0.11, 0.13, 0.11, 0.17], [0.21, 0.23, 0.25, 0.27]),
        ("rss size", [5123, 5171, 5140, 5188], [9001, 9007, 9031, 9013]),
        ("kernel", ["6.1"] * 4, ["6.12"] * 4),
        ("memo", ["", "", "", "fan was loud"], None),
    ],
)
def test_other_columns_are_ignored(table, column, cells, others):
    assert list(summarize(load(table(column, cells, others)))["n"]) == [4, 4]
