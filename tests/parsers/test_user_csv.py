"""A measurements CSV reads the same however it was saved, or is refused with the line and the cause."""

import re

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from isobench.errors import InputError
from isobench.reading.tables.measurements import read_csv, write_csv

HEADER = "platform,benchmark,metric,value\n"
CLEAN = HEADER + "native,café boot,time,1.5\nkata,café boot,time,1250.25\nnative,café boot,time,2\n"
SAVED_AS = {
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "semicolons and decimal points": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "quoted decimal commas": re.sub(r"(\d+)\.(\d+)", r'"\1,\2"', CLEAN),
    "grouped thousands": CLEAN.replace("1250.25", '"1,250.25"'),
    "grouped by a narrow space": CLEAN.replace("1250", "1\u202f250"),
    "exponents": CLEAN.replace("1250.25", "1.25025E+03"),
    "a byte-order mark and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "carriage returns": CLEAN.replace("\n", "\r"),
    "no last line feed": CLEAN.rstrip(),
    "a separator hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "an upper-case header": CLEAN.replace(HEADER, HEADER.upper()),
    "names in other letter case": CLEAN.replace("native", "Native").replace("time,2", "TIME,2"),
    "decomposed accents": CLEAN.replace("kata,café", "kata,cafe\u0301"),
    "a no-break space": CLEAN.replace("kata,café ", "kata,café\u00a0"),
    "spaces around cells": CLEAN.replace(",", " , "),
    "empty rows": CLEAN.replace("\n", "\n\n,,,\n"),
    "an empty first and last column": "".join(f",{line},\n" for line in CLEAN.splitlines()),
    "a title": 'Boot times, "May"\n\n' + CLEAN,
    "a comment": CLEAN + "# second day\n",
    "a Markdown fence": f"```csv\n{CLEAN}```\n",
    "joined files": CLEAN.replace("kata", f"\ufeff{HEADER}kata"),
    "another column order": re.sub(r"(?m)^(.*),(.*)$", r"\2,\1", CLEAN),
}
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=50)


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("tables") / "mine.csv"


def read(path, text):
    path.write_bytes(text.encode())
    return read_csv(path)


@pytest.mark.parametrize("text", [CLEAN, *SAVED_AS.values()], ids=["clean", *SAVED_AS])
def test_saved_as(path, text):
    assert read(path, text)[["platform", "benchmark", "metric", "repetition", "value"]].to_numpy().tolist() == [
        ["native", "café boot", "time", 1, 1.5],
        ["kata", "café boot", "time", 1, 1250.25],
        ["native", "café boot", "time", 2, 2],
    ]


@pytest.mark.parametrize(
    ("separator", "cells", "numbers"),
    [
        (",", ["1.234"], [1.234]),
        (";", ["1,234"], [1.234]),
        (";", ["1.234", "2.5"], [1.234, 2.5]),
        (";", ["1.234", "1.234,5"], [1234, 1234.5]),
        (";", ["2.908e+11", "1.234"], [2.908e11, 1.234]),
        ("\t", ["2,908E+11", "1,234"], [2.908e11, 1.234]),
        ("\t", ["1,234", "1,234,567"], [1234, 1234567]),
        (",", ["\u22121.5", "+2", ".5"], [-1.5, 2, 0.5]),
    ],
)
def test_the_column_tells_the_decimal_mark(path, separator, cells, numbers):
    text = HEADER.replace(",", separator) + "".join(separator.join(["a", "b", "c", f"{cell}\n"]) for cell in cells)
    assert read(path, text)["value"].tolist() == numbers


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: the file is empty"),
        (HEADER, "line 1: the header has no rows"),
        ('{"fio version": "fio-3.39"}\n', "line 1: this is not a measurements CSV"),
        ("title\nplatform,metric,value\n", "line 2: the header lacks benchmark"),
        ("platform,benchmark,metric,value,Value\n", "line 1: the header has the column 'value' twice"),
        (CLEAN + "a,b,c,NaN\n", "line 5: the value 'NaN' is not a finite number"),
        (CLEAN + "a,b,c,1e999\n", "line 5: the value '1e999' is too large"),
        (CLEAN + "a,b,c,12 ms\n", "line 5: the value '12 ms' is not a finite number"),
        (CLEAN + "a,b,c,\n", "line 5: the value is empty"),
        (CLEAN + "Total,,,1253.75\n", "line 5: the benchmark is empty"),
        (CLEAN + "a,b,c,1,5\n", "line 5: 5 cells under a header of 4"),
        (CLEAN + 'a,b,c,"1,5"\n', "line 5: '1,5' has another decimal mark than '1.5' on line 2"),
        (CLEAN + "a,b", "line 5: the last row has 2 of 4 cells; the file is cut off"),
        (HEADER + 'a,b,c,"1,234"\n', "line 2: '1,234' is ambiguous"),
        ("platform;benchmark;metric;value\na;b;c;1.234\n", "line 2: '1.234' is ambiguous"),
        ("platform;benchmark;metric;value\na;b;c;987\na;b;c;1,012\n", "line 3: '1,012' is ambiguous"),
        (f"unit,{HEADER}s,a,b,c,1\nms,z,b,c,1\n", "line 3: mixed units: b c has 'ms' here and 's' on line 2"),
        (f"better,{HEADER}higher,a,b,c,1\nLower,a,b,c,1\n", "line 3: mixed directions"),
        (f"better,{HEADER}more,a,b,c,1\n", "line 2: better is 'more'"),
        (f"repetition,{HEADER}1.5,a,b,c,1\n", "line 2: the repetition '1.5' is not a whole number"),
    ],
)
def test_refusals(path, text, message):
    with pytest.raises(InputError, match=re.escape(f"{path}: {message}")):
        read(path, text)


def test_another_encoding_exits_2(isobench, path, tmp_path):
    path.write_text(CLEAN, encoding="utf-16")
    result = isobench("report", path, "--out", tmp_path)
    assert result.exit_code == 2
    assert "mine.csv: byte 1: this is not UTF-8 text" in result.stderr


def test_letter_case_tells_cases_apart(path):
    assert read(path, f"case,{HEADER}1m,a,b,c,1\n1M,a,b,c,2\n")["case"].tolist() == ["1m", "1M"]


@seeded
@given(
    name=st.text("=+-@'\",;\t\r\n aé#", min_size=1).filter(lambda name: name == name.strip()),
    value=st.floats(allow_nan=False, allow_infinity=False),
)
def test_what_is_written_reads_back_and_is_no_formula(path, name, value):
    frame = read(path, CLEAN).assign(case=name, value=value)
    write_csv(frame, path)
    assert read_csv(path).to_dict("list") == frame.to_dict("list")
    assert not pd.read_csv(path)["case"].str.match(r"\s*[-=+@]").any()


@seeded
@given(text=st.sampled_from(sorted(SAVED_AS.values())), data=st.data())
def test_damage_gives_a_table_or_names_a_line(path, text, data):
    start, end = sorted(data.draw(st.tuples(*[st.integers(0, len(text))] * 2)))
    try:
        frame = read(path, text[:start] + data.draw(st.text('",;\n\0.1e-', max_size=3)) + text[end:])
    except InputError as error:
        assert re.search(r"mine.csv: line \d+: ", str(error))
    else:
        assert frame["value"].notna().all()
