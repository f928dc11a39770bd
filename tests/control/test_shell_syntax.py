import json
import shlex
import subprocess

import pytest

from isobench_control.errors import Refusal
from isobench_control.workloads.declarations import from_file
from isobench_control.workloads.drafts import declare


@pytest.fixture
def words(decide):
    return lambda line: decide("native", ["command"], command_line=line).cases[0].command


@pytest.fixture
def from_text(tmp_path, variables):
    def from_text(text, **settings):
        (tmp_path / "mine.yml").write_text(text)
        return declare(from_file(tmp_path / "mine.yml"), variables(**settings))[0].to_json()["template"]

    return from_text


@pytest.mark.parametrize(
    ("line", "printed"),
    [
        ("printf a && printf b", "ab"),
        ("false||printf b", "b"),
        ("printf 'a b' | tr ' ' -", "a-b"),
        ('printf "it\'s"; printf !', "it's!"),
        ("printf a & wait", "a"),
        ("wc -c </dev/null", "0\n"),
        ("printf a 2>/dev/null", "a"),
        ("printf `printf a`", "a"),
        ("printf $(printf a)", "a"),
        ("printf a$UNSET_HERE", "a"),
        ("printf a${UNSET_HERE}", "a"),
        ("printf a\nprintf b", "ab"),
        ("printf a # and no more", "a"),
        ("printf a\\\\; printf b", "a\\b"),
    ],
)
def test_a_shells_syntax_is_refused_with_two_forms_that_do_what_was_meant(words, line, printed):
    with pytest.raises(Refusal, match="command_line has an unquoted") as refusal:
        words(line)
    as_line, as_option = str(refusal.value).partition("write:\n")[2].split("\nor on the command line: -e ")
    for form in (as_line, json.loads(shlex.split(as_option)[0])["command_line"]):
        assert subprocess.check_output(words(form), text=True) == printed


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (r"find . -name *.c -exec wc {} \;", ["find", ".", "-name", "*.c", "-exec", "wc", "{}", ";"]),
        ('sh -c "echo $HOME | wc"', ["sh", "-c", "echo $HOME | wc"]),
        ("grep -c a#b$ '<&>'", ["grep", "-c", "a#b$", "<&>"]),
        ("dd if=in \\\n  of=out\n", ["dd", "if=in", "of=out"]),
        (["tr", "|", ";"], ["tr", "|", ";"]),
        (["/opt/my tool"], ["/opt/my tool"]),
    ],
)
def test_what_is_quoted_or_listed_is_an_argument(words, line, expected):
    assert words(line) == expected


@pytest.mark.parametrize(
    ("line", "remedy"),
    [("LANG=C sort 'a b'", "Write: env LANG=C sort 'a b'"), (["sleep 1", "sleep 2"], "a list of such lists")],
)
def test_a_first_word_that_is_no_program_is_refused(words, line, remedy):
    with pytest.raises(Refusal, match=remedy):
        words(line)


@pytest.mark.parametrize("key", ["command", "setup", "write_files", "server", "load"])
def test_each_command_of_a_workload_file_is_checked(from_text, key):
    workload = {"command": "ask", "server": "serve", "ports": 80}
    with pytest.raises(Refusal, match=rf"mine.yml: {key} has an unquoted >.*\n  sh -c 'seq {{vcpus}} > out'"):
        from_text(json.dumps(workload | {key: "seq {vcpus} > out"}))
    with pytest.raises(Refusal, match=f"mine's {key} starts by setting a variable"):
        from_text(json.dumps(workload | {key: "A=1 seq 3"}))


def test_a_fields_format_and_a_setting_of_options_are_no_syntax(from_text):
    text = "command: make {flags} -j{vcpus:0>2}\nsettings: {flags: {type: words, default: CC=gcc}}"
    assert from_text(text)["command"] == ["make", "{flags}", "-j{vcpus:0>2}"]
    with pytest.raises(Refusal, match="mine_flags has an unquoted ;"):
        from_text(text, mine_flags="all; ls")
