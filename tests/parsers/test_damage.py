"""Whatever happens to an output, the answer is right numbers or a refusal. The examples are the same on every run."""

import math
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from parsers.recorded import GOOD, readings_of, text_of, tool_of

from isobench.errors import InputError
from isobench.parsers import TOOLS, in_flight, parse

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)
# Their interim reports are whole reports, with nothing that marks them.
UNMARKED = ("fio/v2-interim.json", "fio/v3-interim.txt")


def outputs_of(tool):
    return st.sampled_from([name for name in GOOD if tool_of(name) == tool and name not in UNMARKED])


def parsed_or_refused(tool, text):
    try:
        return parse(tool, text)
    except InputError as error:
        assert re.match(r"line \d+: \S", str(error))
        return []


def numbers(readings):
    return {(each.metric, each.value, each.unit) for each in readings}


@pytest.mark.parametrize("tool", TOOLS)
@seeded
@given(data=st.data())
def test_a_cut_anywhere_yields_no_wrong_number(tool, data):
    name = data.draw(outputs_of(tool))
    text = text_of(name)
    cut = text[: -data.draw(st.integers(1, len(text)))]
    assert numbers(parsed_or_refused(tool, cut)) <= numbers(readings_of(name))


@pytest.mark.parametrize("name", [name for name in GOOD if name not in UNMARKED])
def test_a_cut_inside_one_of_the_last_numbers_yields_no_wrong_number(name):
    text, right = text_of(name), numbers(readings_of(name))
    for digit in list(re.finditer(r"[\d.](?=[\d.e])", text))[-40:]:
        assert numbers(parsed_or_refused(tool_of(name), text[: digit.end()])) <= right


@pytest.mark.parametrize("tool", TOOLS)
@seeded
@given(data=st.data())
def test_garbled_text_never_raises_another_error(tool, data):
    text = text_of(data.draw(outputs_of(tool)))
    tokens = re.split(r"([\w.]+|\n)", text)
    junk = st.sampled_from(["", "\n", "-1", "0", "1e999", "9" * 5000, "nan", "null", "[]", "{}", '"', ".", "\u0663"])
    for place, token in data.draw(st.lists(st.tuples(st.integers(0, len(tokens) - 1), junk | st.text()), max_size=8)):
        tokens[place] = token
    assert all(0 <= each.value < math.inf for each in parsed_or_refused(tool, "".join(tokens)))
    requests = in_flight(tool, "".join(tokens), 1)
    assert requests is None or 0 < requests < math.inf


@pytest.mark.parametrize("name", GOOD)
def test_line_ends_padding_a_byte_order_mark_and_a_shell_transcript_change_nothing(name):
    text, right = text_of(name), readings_of(name)
    for variant in (
        "\ufeff" + text.replace("\n", "\r\n"),
        text.replace("\n", "\r\r\n"),
        text.replace("\n", "   \n"),
        f"$ ./benchmark.sh\nWARNING: no swap limit support\n{text}\n$ exit\n",
    ):
        assert parse(tool_of(name), variant) == right


@pytest.mark.parametrize(
    "names",
    [
        ("fio/v2-randrw.txt", "fio/v3-clients.txt", "fio/v3-interim.txt", "fio/v3-randrw.txt", "fio/v3-randrw.txt"),
        ("fio/v3-libaio-fsync.txt", "fio/v3-fdatasync.txt", "fio/v3-groups.txt", "fio/v3-copies.txt"),
        ("fio/v2-randread.json",) * 2,
        ("fio/v2-interim.json", "fio/v2-randread.json", "fio/v3-interim.json", "fio/v3-warning-first.json"),
        ("gups/from-hpcc.txt",) * 2,
        ("hpcc/single.txt",) * 2,
        ("iperf3/v3.18-tcp.txt", "iperf3/v3.18-server-output.txt", "iperf3/v3.1-udp.txt", "iperf3/v3.18-bidir.txt"),
        ("iperf3/v3.18-tcp.json", "iperf3/v3.1-udp.json", "iperf3/v3.18-stream.json"),
        ("linpack/hpl-from-hpcc.txt",) * 2,
        ("mpstat/intervals.txt", "mpstat/german.txt", "mpstat/since-boot.txt"),
        ("netperf/tcp-rr.txt", "netperf/rr-csv.txt", "netperf/udp-stream.txt", "netperf/rr-keys.txt"),
        ("nuttcp/intervals.txt", "nuttcp/udp.txt", "nuttcp/parse.txt"),
        ("nuttcp/verbose-receive.txt",) * 2,
        ("ping/iputils.txt", "ping/busybox.txt", "ping/iputils-ipv6.txt"),
        ("redis-benchmark/full.txt", "redis-benchmark/valkey.txt"),
        ("redis-benchmark/latency.csv",) * 2,
        ("stream/openmp.txt", "stream/fortran.txt", "stream/fortran.txt"),
        ("stress-ng/v0.15-brief.txt", "stress-ng/v0.19-full.txt"),
        ("stress-ng/v0.19.yaml",) * 2,
        ("sysbench/v1.0-cpu.txt", "sysbench/v0.4-fileio.txt", "sysbench/v1.0-oltp.txt"),
        ("tinymembench/x86.txt",) * 2,
        ("ycsb/load.txt", "ycsb/intended-only.txt", "ycsb/run.txt"),
    ],
    ids=lambda names: names[0],
)
def test_runs_in_one_file_read_as_they_do_apart(names):
    together = parse(tool_of(names[0]), "".join(map(text_of, names)))
    assert together == [reading for name in names for reading in readings_of(name)]
