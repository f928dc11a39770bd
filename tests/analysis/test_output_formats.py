"""`--format json` and `--format markdown`, of `compare`, `history` and `verdict`."""

import json
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from isobench.validation.checks import Check, Validation
from isobench.validation.output import write

UNRULY = "@octocat #1 | [a](http://example.com) <b>x</b> `c` *d* www.example.com\n# </details>"


def strict(text):
    return json.loads(text, parse_constant=lambda word: pytest.fail(f"{word} is not JSON"))


def rendered(markdown):
    html = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown)
    return ElementTree.fromstring(f"<body>{html}</body>")


def rows(table):
    return [["".join(cell.itertext()).replace("\u2060", "") for cell in row] for row in table.iterfind("tbody/tr")]


@pytest.fixture
def command(request, isobench, write_table, runs, tmp_path):
    """Runs one of the three on results that are worse, or pass, for each name."""

    def run(worse, passing, *options):
        if request.param == "verdict":
            checks = [Check("node1", "podman", name, "pass", name) for name in passing]
            checks += [Check("node1", "podman", name, "fail", name) for name in worse]
            write(Validation(UNRULY, checks, [UNRULY]), tmp_path)
            return isobench("verdict", tmp_path, *options)
        tables = [
            write_table(
                f"{centre} @team.csv",
                *[(runs(100), {"case": name}) for name in passing],
                *[(runs(centre), {"case": name}) for name in worse],
            )
            for centre in (100, 50)
        ]
        return isobench(request.param, *tables, *options, *["--out", tmp_path] * (request.param == "history"))

    return run


every_command = pytest.mark.parametrize("command", ["compare", "history", "verdict"], indirect=True)


@every_command
@pytest.mark.parametrize(("worse", "status", "outcome"), [([], 0, "pass"), (["slow"], 1, "fail")])
def test_the_exit_code_and_the_outcome_are_the_same_in_every_format(command, worse, status, outcome):
    text, as_json, markdown = (command(worse, ["fine"], "--format", each) for each in ("text", "json", "markdown"))
    assert (text.exit_code, as_json.exit_code, markdown.exit_code) == (status,) * 3
    assert strict(as_json.stdout)["outcome"] == outcome
    assert markdown.stdout.splitlines()[0] == f"### {text.stdout.splitlines()[-1]}"


@every_command
def test_markdown_puts_problems_first_folds_the_rest_and_keeps_text_as_text(command):
    markdown = command([UNRULY], ["fine"], "--format", "markdown").stdout
    page = rendered(markdown)
    [problem], [passing] = rows(page.find("table")), rows(page.findall("details")[-1].find("table"))
    assert (problem[0], passing[0]) in (("worse", "same"), ("fail", "pass"))
    assert UNRULY.split("\n")[0] in problem[1]
    assert not {each.tag for each in page.iter()} & {"a", "b", "code", "em", "h1", "img"}
    assert not any(word in "".join(page.itertext()) for word in ("@octocat", "@team", "#1", "www."))


@every_command
def test_markdown_stays_within_a_comment_and_says_what_it_leaves_out(command):
    worse, passing = ([f"{word}{number} {'_é' * 300}" for number in range(70)] for word in ("slow", "fine"))
    markdown = command(worse, passing, "--format", "markdown").stdout
    shown = len(rows(rendered(markdown).find("table")))
    assert len(markdown.encode()) < 65_536
    assert shown > 5
    assert f"... and {70 - shown} more" in markdown


def test_json_has_null_for_what_has_no_number(isobench, write_table, runs):
    base = write_table("base.csv", ([0] * 10, {}), (runs(100), {"case": "gone"}), (runs(100), {"case": "slow"}))
    new = write_table("new.csv", (runs(100), {}), (runs(80), {"case": "slow"}))
    found = strict(isobench("compare", base, new, "--format", "json").stdout)
    assert [(each["case"], each["verdict"], each["ratio"]) for each in found["metrics"]] == [
        ("", "better", None),
        ("gone", "missing", None),
        ("slow", "worse", pytest.approx(0.8)),
    ]
    assert found["differences"] is None


@pytest.mark.parametrize("command", ["compare", "history", "verdict"])
def test_bad_input_prints_nothing_on_standard_output(isobench, tmp_path, command):
    result = isobench(command, tmp_path / "absent", "--format", "json")
    assert (result.exit_code, result.stdout) == (2, "")
