"""The Python interface, and the notebooks that stand on it."""

import importlib.util
import os
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import isobench as api
from isobench.claims.reading import SHIPPED
from isobench.reading.columns import COLUMNS

NOTEBOOKS = Path(__file__).parents[2] / "analysis/notebooks"


@pytest.fixture
def measured(campaign, runs):
    return campaign.timed("native", runs(1)).timed("qemu", runs(3), emulated=True).path


def test_load_summarize_and_plot(measured):
    measurements = api.load(str(measured))
    assert list(measurements.columns) == [*COLUMNS, "headline"]
    summary = api.summarize(measurements[measurements["value"] > 0]).set_index("platform")
    assert (summary.loc["qemu", "median"], summary.loc["qemu", "warnings"]) == (3, "no ratio: only qemu is emulated")
    assert api.summarize(measurements.assign(flags=""))["ratio"].iloc[1] == pytest.approx(3)
    figures = api.plot(measurements)
    assert list(figures) == ["command-sleep-elapsed-runs", "command-sleep-elapsed-cdf"]
    [axes] = figures["command-sleep-elapsed-runs"].axes
    assert [label.get_text() for label in axes.get_yticklabels()] == ["native", "qemu (emulated)"]
    assert list(axes.lines[0].get_xdata()) == list(measurements["value"][:10])


def test_loading_warns_of_failed_trials(campaign, measured):
    campaign.trial("qemu", status="failed", reason="it hung")
    with pytest.warns(UserWarning, match="1 trial failed"):
        assert len(api.load(measured)) == 20


@pytest.mark.parametrize(
    ("column", "value", "cause"), [("value", float("nan"), "row 3"), ("unit", "ms", "mixed units")]
)
def test_an_edited_table_is_checked_again(measured, column, value, cause):
    measurements = api.load(measured)
    measurements.loc[3, column] = value
    with pytest.raises(api.InputError, match=cause):
        api.summarize(measurements)


@pytest.mark.parametrize("path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.stem)
def test_a_notebook_runs_and_draws(path, measured, isobench, monkeypatch, tmp_path):
    word = "emulated"
    if (SHIPPED / f"{path.stem}.yml").exists():
        measured, word = tmp_path / "published.csv", "reproduced"
        measured.write_text(isobench("published", path.stem).stdout)
    monkeypatch.setenv("ISOBENCH_CAMPAIGN", str(measured))
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    notebook = NotebookClient(nbformat.read(path, as_version=4), timeout=120).execute()
    shown = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("image/png" in each for each in shown)
    assert any(word in each.get("text/html", "") for each in shown)


def test_the_command_opens_the_notebooks_on_the_latest_campaign(isobench, new_campaign, tmp_path, monkeypatch):
    for name, written in (("a", 1), ("latest", 3), ("z", 2)):
        folder = new_campaign(f"analysis/results/{name}").timed("native", [1]).path
        os.utime(folder / "nodes/node1/journal.jsonl", (written, written))
    (tmp_path / "analysis/notebooks").mkdir()
    monkeypatch.chdir(tmp_path / "analysis/notebooks")
    monkeypatch.delenv("ISOBENCH_CAMPAIGN", raising=False)
    started = []
    monkeypatch.setattr(os, "execve", lambda *call: started.append(call))

    monkeypatch.setattr(importlib.util, "find_spec", lambda _: None)
    assert "pip install jupyterlab" in isobench("notebook").stderr
    monkeypatch.setattr(importlib.util, "find_spec", lambda _: True)
    assert isobench("notebook", "--no-browser").exit_code == 0
    [(_, arguments, environment)] = started
    assert arguments[-3:] == ["jupyterlab", str(Path.cwd()), "--no-browser"]
    assert Path(environment["ISOBENCH_CAMPAIGN"]).name == "latest"
