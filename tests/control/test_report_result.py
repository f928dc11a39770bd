"""What the report's task returns to a caller that does not read the terminal, such as AWX."""

import json
import shutil

import pytest
import yaml
from support.playbooks import ROOT, play


@pytest.mark.parametrize("problem", ["", "the runner died."])
def test_the_table_and_the_folder_are_returned_even_if_the_campaign_failed(tmp_path, problem):
    folder = shutil.copytree(ROOT / "tests/analysis/formats/1", tmp_path / "campaign")
    tasks = [
        {"set_fact": {"isobench_run": {"problem": problem}}},
        {"isobench.testbed.isobench_report": {"folder": str(folder)}, "register": "report", "ignore_errors": True},
        {"copy": {"content": "{{ report | to_json }}", "dest": str(tmp_path / "result.json")}},
    ]
    (tmp_path / "report.yml").write_text(yaml.safe_dump([{"hosts": "localhost", "tasks": tasks}]))
    done = play(tmp_path / "report.yml")
    result = json.loads((tmp_path / "result.json").read_text())
    assert "read_iops" in result["table"] and result["table"] in done.stdout
    assert (result["folder"], result["failed"]) == (str(folder), bool(problem))
