"""`isobench init`, in an empty folder, in one that it made before, and in somebody's own Ansible repository."""

import pytest
from support.playbooks import ROOT, run


def init(folder):
    done = run(["isobench", "init", folder])
    assert done.returncode == 0
    return done.stdout


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and "analysis" not in path.parts}


@pytest.mark.parametrize("theirs", ["ansible.cfg", "roles/web/tasks/main.yml", "playbooks/site.yml"])
def test_another_repository_gets_only_the_notebooks(tmp_path, theirs):
    (tmp_path / theirs).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / theirs).write_text("# Ours\n")
    before = contents(tmp_path)
    assert "ansible-playbook isobench.testbed.fio" in init(tmp_path)
    assert contents(tmp_path) == before
    assert not any(path.is_symlink() for path in tmp_path.iterdir())
    assert (tmp_path / "analysis/notebooks/overview.ipynb").is_file()


def test_a_second_run_keeps_an_edited_configuration(tmp_path):
    init(tmp_path)
    (config := tmp_path / "ansible.cfg").write_text(edited := config.read_text().replace("128", "8"))
    assert "Kept your ansible.cfg" in init(tmp_path)
    assert config.read_text() == edited


def test_a_folder_from_before_the_collection_is_brought_up_to_date(tmp_path):
    for name in ("playbooks", "plugins", "roles"):
        (tmp_path / name).symlink_to(tmp_path / "venv/isobench/testbed" / name)
    (tmp_path / "ansible.cfg").write_text(old := "[defaults]\nstdout_callback = isobench\nforks = 8\n")
    assert "ansible.cfg.old" in init(tmp_path)
    assert (tmp_path / "ansible.cfg.old").read_text() == old
    assert (tmp_path / "ansible.cfg").read_text() == (ROOT / "ansible.cfg").read_text()
    assert (tmp_path / "playbooks/fio.yml").is_file()
