"""Follows the manual's guides as a reader would, in a new working folder.

Each `console` block is a command and its output, in which `...` stands for lines that are left out. Any other block
whose first line is `# NAME` is a file to save.
"""

import json
import re
import shutil
import subprocess

import pytest
from support import images, machine, playbooks

NUMBER = r"\d+(?:[.,:]\d+)*"
VERDICT = r"\b(?:PASS|FAIL|INCONCLUSIVE|reproduced|contradicted|inconclusive)\b"
CHANGE = r"^ *(?:same|better|worse|inconclusive)\b"


def shape(line):
    """A line without what depends on the machine or on chance: numbers, prefixes of units, paths and verdicts."""
    line = re.sub(CHANGE, "CHANGE", line)
    line = re.sub(rf"{VERDICT}.*", "VERDICT", line)
    line = re.sub(r"/\S*/(?=analysis/results/)", "", line)
    line = re.sub(rf"{NUMBER}(?: [µmkMG]?(s|B|bit/s|op/s)\b)?", r"N\1", line)
    line = re.sub(r"(?<=N)  +(?:noisy|client_bound|drift|tail|two modes).*", "", line)
    return " ".join(line.replace("_kvm_", "_systrap_").split())


def first_missing(shown, printed):
    """The first shown line that was not printed in its turn. Deeply indented lines only continue a wrapped cell."""
    rest = map(shape, printed.splitlines())
    lines = [line for line in shown.splitlines() if line.strip() not in ("", "...") and not line.startswith(" " * 20)]
    return next((line for line in lines if shape(line) not in rest), None)


def follow(page, folder):
    """Returns the commands that exited non-zero."""
    text = (playbooks.ROOT / "docs" / page).read_text()
    for name, content in re.findall(r"```(?:yaml|dockerfile)\n# (\S+)\n(.*?)```", text, re.DOTALL):
        (folder / name).write_text(content)
    steps = re.findall(r"```console\n\$ (.*?[^\\])\n(.*?)```", text, re.DOTALL)
    assert steps, f"{page} has no command"
    failed = []
    for command, shown in steps:
        done = shell(command, folder)
        assert first_missing(shown, done.stdout) is None, f"{page} shows a line that `{command}` did not print"
        if done.returncode:
            failed.append(command)
    return failed


def shell(command, folder):
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run(["sh", "-c", command], cwd=folder, env=playbooks.ENVIRONMENT, text=True, **streams)
    print(f"$ {command}\n{done.stdout}")
    return done


@pytest.fixture
def folder(node, tmp_path):
    """The inventory keeps the guides' commands, as they stand, apart from any other use of isobench here."""
    assert shell("isobench init .", tmp_path).returncode == 0
    (variables := tmp_path / "inventories/local/group_vars").mkdir(exist_ok=True)
    (variables / "all.json").write_text(json.dumps(node | {"artifact_offline": True}, default=str))
    yield tmp_path
    assert machine.leftovers() == []


@pytest.mark.node
@pytest.mark.parametrize("page", ["rerun-a-paper.md", "measure-your-program.md"])
def test_the_guide_runs_and_prints_what_it_shows(page, folder):
    assert follow(page, folder) == []


@pytest.mark.node
@pytest.mark.noise_proof
def test_the_guides_image_runs_and_its_pack_replays_once_it_is_trusted(folder, tmp_path_factory):
    (folder / "app").mkdir()
    shutil.copy(images.debian_program(tmp_path_factory.mktemp("debian"), "busybox-static", "busybox"), folder / "app")
    assert follow("measure-your-image.md", folder) == []
    shutil.rmtree(folder / "app")
    assert follow("hand-over-an-experiment.md", folder) == [
        "ansible-playbook playbooks/replay.yml -e replay_of=image.tar"
    ]
    machine.forget_images()


@pytest.mark.node
def test_the_validation_guide_runs_and_only_its_timing_may_fail(folder):
    if shell("command -v podman", folder).returncode:
        assert shell("ansible-playbook playbooks/provision.yml -l podman -e pin_set=packaged", folder).returncode == 0
    failed = follow("validate-an-image.md", folder)
    follow("compare.md", folder)

    good, new = (
        json.loads((folder / "analysis/results" / name / "validation.json").read_text()) for name in ("good", "new")
    )
    assert good["outcome"] == "pass"
    assert len([check for check in new["checks"] if "throughput" in check["name"]]) == 1
    assert {check["status"] for check in new["checks"] if "throughput" not in check["name"]} == {"pass"}
    assert bool(failed) == (new["outcome"] != "pass")


SHOWN = """\
dd / copy-4k: copy_time (lower is better)
...
  gvisor    826.2 ms  [606.2, 890.6]  22.8 [20.9, 25.2]  6
PASS: 7 pass, of 7 checks
"""


def test_another_machines_numbers_flags_and_verdict_have_the_same_shape():
    printed = SHOWN.replace("826.2 ms", "1.2 s").replace("  6\n", "  6  noisy 6/6\n").replace("PASS: 7", "FAIL: 1")
    assert first_missing(SHOWN, printed) is None


@pytest.mark.parametrize(
    "printed",
    [
        SHOWN.replace("copy_time", "elapsed"),
        SHOWN.replace(" ms", " Mbit/s"),
        SHOWN.replace("22.8 [20.9, 25.2]", ""),
        SHOWN.replace("  6\n", "  6  emulated\n"),
        "\n".join(reversed(SHOWN.splitlines())),
    ],
    ids=["metric", "unit", "no ratio", "flag", "order"],
)
def test_output_of_another_shape_is_noticed(printed):
    assert first_missing(SHOWN, printed) is not None
