"""`isobench pack`, and what a replay makes of a pack that is whole, damaged or hostile."""

import gzip
import hashlib
import io
import json
import shutil
import subprocess
import tarfile

import pytest
import yaml

from isobench.errors import InputError
from isobench.packs.preview import preview
from isobench.packs.unpacking import unpack

TOP = "isobench-pack/"
IMAGE, RELEASE = b"an image", b"a release"


def sha256(content):
    return hashlib.sha256(content).hexdigest()


@pytest.fixture
def pack(campaign, isobench, runs, tmp_path):
    campaign.timed("native", runs(1)).timed("gvisor", runs(2))
    campaign.write(
        "campaign.json", json.dumps({"format": 1, "name": "mine", "created": "2030-01-01", "isobench": "0.1.0"})
    )
    image = {"sha256": sha256(IMAGE), "recipe": "abc", "built": "2030", "packages": {"tool": "1.2.3.4"}}
    release = {"version": "1", "url": "https://files.corp.example/runsc", "sha256": sha256(RELEASE)}
    campaign.write(
        "nodes/node1/lock.yml", yaml.safe_dump({"components": {"gvisor": release}, "images": {"userland": image}})
    )
    (cache := tmp_path / "cache/images").mkdir(parents=True)
    (cache / f"userland-abc-{sha256(IMAGE)[:12]}.tar.gz").write_bytes(IMAGE)
    (cache / f"userland-abc-{sha256(IMAGE)[:12]}.json").write_text(json.dumps(image | {"name": "userland"}))
    (cache.parent / "dropped in").write_bytes(RELEASE)
    return lambda *options, out="pack.tar": isobench(
        "pack", campaign.path, "--out", tmp_path / out, "--cache", cache.parent, *options
    )


def members(path):
    with tarfile.open(path) as archive:
        return {each.name.removeprefix(TOP): archive.extractfile(each).read() for each in archive}


def rewrite(path, files, *others):
    with tarfile.open(path, "w") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(TOP + name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
        for member in others:
            archive.addfile(member)


@pytest.fixture
def opened(tmp_path):
    def opened(name="pack.tar"):
        shutil.rmtree(folder := tmp_path / "deep/opened", ignore_errors=True)
        folder.mkdir(parents=True)
        return unpack(tmp_path / name, folder, keeps_artifacts=True)

    return opened


@pytest.mark.parametrize("name", ["pack.tar", "pack.tar.gz", "pack.tar.xz"])
def test_plain_tools_open_and_verify_it_and_it_holds_nothing_stray(pack, opened, campaign, tmp_path, name):
    campaign.write("vault.txt", "a file of the user's")
    assert pack(out=name).exit_code == 0
    subprocess.run(
        f"tar -xf {name} && cd {TOP} && sha256sum --check --quiet SHA256SUMS", shell=True, cwd=tmp_path, check=True
    )
    files = members(tmp_path / name)
    assert {"README.md", "settings.yml", "campaign/report.html", "campaign/measurements.csv"} <= set(files)
    assert not any("vault" in each for each in files)
    assert f"-e replay_of={name}" in files["README.md"].decode()
    found = opened(name)
    assert [path.read_bytes() for path, _ in (*found.images, *found.releases)] == [IMAGE, RELEASE]


def test_digests_only_needs_no_cache(pack, opened, tmp_path):
    shutil.rmtree(tmp_path / "cache")
    assert "--digests-only" in pack().output
    assert not (tmp_path / "pack.tar").exists()
    assert pack("--digests-only").exit_code == 0
    assert sha256(IMAGE) in members(tmp_path / "pack.tar")["README.md"].decode()
    assert opened().holds == []


def test_it_replaces_a_pack_and_no_other_file(pack, tmp_path):
    (tmp_path / "paper.tex").write_text("mine")
    assert (pack(out="paper.tex").exit_code, (tmp_path / "paper.tex").read_text()) == (2, "mine")
    assert [pack().exit_code, pack().exit_code, pack(out="pack.zip").exit_code] == [0, 0, 2]


def test_a_link_in_the_campaign_is_not_followed(pack, campaign, tmp_path):
    (tmp_path / "key").write_text("secret")
    (campaign.path / "sources").mkdir()
    (campaign.path / "sources/a.yml").symlink_to(tmp_path / "key")
    assert "a link or a device" in pack().output


@pytest.mark.parametrize(
    ("case", "name"),
    [
        ({"env": {"API_TOKEN": "x", "MAX_TOKENS": "9"}}, "API_TOKEN"),
        ({"command": ["get", "https://me:pw@a/"]}, "plan.json"),
    ],
)
def test_what_looks_like_a_secret_stays_out_unless_it_is_declared_public(pack, campaign, case, name):
    campaign.plans["node1"]["cases"][0] |= case
    campaign.plan()
    assert pack().output.endswith(f"add --public {name}\n")
    assert pack("--public", name).exit_code == 0


def test_a_studys_own_playbook_is_packed_unless_it_has_a_secret(pack, campaign, tmp_path):
    campaign.write("sources/study.playbook.yml", "- vars: {study_claims: claims.yml, db_password: x}")
    assert pack().output.endswith("add --public db_password\n")
    campaign.write("sources/study.playbook.yml", text := "- vars: {study_claims: claims.yml}")
    assert pack().exit_code == 0
    assert members(tmp_path / "pack.tar")["campaign/sources/study.playbook.yml"] == text.encode()


def test_an_anonymous_pack_has_the_same_numbers_and_no_name_or_address(pack, campaign, opened, tmp_path):
    names = ["node1", "wisc-42.cluster.example", "10.10.1.7", "3c:fd:fe:00:11:22", "files.corp.example"]
    campaign.write("hosts/node1.json", json.dumps({"names": names}))
    campaign.write("absent.json", json.dumps({"backup": "ssh: connect to host backup (2001:db8::7) failed"}))
    campaign.write(
        "nodes/node1/provenance.json",
        json.dumps({"kernel": {"command_line": "ip=172.16.0.9:mylab"}, "nics": {"enx3cfdfe001122": {}}}),
    )
    campaign.write(
        "nodes/node1/trials/000001/stderr", "Linux WISC-42 at 10.10.1.7, 3C:FD:FE:00:11:22, to 198.18.0.2 at 12:30:45"
    )
    (campaign.path / "nodes/node1/trials/000001/observer-a.gz").write_bytes(gzip.compress(b"wisc-42"))
    assert pack("--hide", "mylab").exit_code == 0
    files = members(tmp_path / "pack.tar")
    files["unzipped"] = gzip.decompress(files["campaign/nodes/host1/trials/000001/observer-a.gz"])
    everything = "\n".join(name + content.decode(errors="replace") for name, content in files.items()).lower()
    private = (*names, "wisc-42", "backup", "2001:db8", "172.16", "mylab", "3cfdfe")
    assert [word for word in private if word in everything] == []
    assert (
        files["campaign/nodes/host1/trials/000001/stderr"]
        == b"Linux host1 at hidden, hidden, to 198.18.0.2 at 12:30:45"
    )
    assert b"1.2.3.4" in files["campaign/nodes/host1/lock.yml"]
    assert len(opened().holds) == 2


def test_a_host_whose_name_the_results_need_is_refused_and_not_miscounted(pack, campaign):
    campaign.trial("native", case="disk", stdout=campaign.fio_output(("job", 100)))
    assert "cannot be left out" in pack("--hide", "iops").output


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda files: files | {"campaign/nodes/node1/plan.json": b"{}"}, "plan.json is damaged"),
        (lambda files: {name: files[name] for name in files if name != "README.md"}, "README.md is missing"),
        (lambda files: files | {"more": b""}, "more is not in SHA256SUMS"),
        (lambda files: files | {"../../escaped": b""}, "outside the pack's folder"),
        (lambda files: {"notes.txt": b""}, "this is no pack"),
    ],
)
def test_a_damaged_pack_is_refused_by_name(pack, opened, tmp_path, change, cause):
    pack()
    rewrite(path := tmp_path / "pack.tar", change(members(path)))
    with pytest.raises(InputError, match=f"pack.tar: .*{cause}"):
        opened()
    assert not list(tmp_path.rglob("escaped"))


@pytest.mark.parametrize("name", ["pack.tar", "pack.tar.gz", "pack.tar.xz"])
@pytest.mark.parametrize("kept", [0, 0.02, 0.5, 0.8])
def test_a_pack_that_is_cut_off_is_refused(pack, opened, tmp_path, name, kept):
    pack(out=name)
    whole = (tmp_path / name).read_bytes().rstrip(b"\0")
    (tmp_path / name).write_bytes(whole[: int(kept * len(whole))])
    with pytest.raises(InputError, match=name):
        opened(name)


@pytest.mark.parametrize("kind", [tarfile.SYMTYPE, tarfile.LNKTYPE, tarfile.CHRTYPE, tarfile.FIFOTYPE])
def test_only_plain_files_are_unpacked(pack, opened, tmp_path, kind):
    pack()
    member = tarfile.TarInfo(f"{TOP}odd")
    member.type, member.linkname = kind, "/etc/passwd"
    rewrite(path := tmp_path / "pack.tar", members(path), member)
    with pytest.raises(InputError, match="'odd' is a link, a device"):
        opened()


@pytest.mark.parametrize(
    ("ending", "content", "cause"),
    [
        (".tar.gz", b"another image", "not the file that the lock names"),
        (
            f"{sha256(IMAGE)[:12]}.json",
            json.dumps({"name": "userland", "sha256": sha256(IMAGE), "recipe": "/../x"}).encode(),
            "does not describe",
        ),
        ("lock.yml", b"components: {}\nimages: {../x: {sha256: a, built: '', packages: {}}}", "no valid name"),
        ("pack.json", b'{"format": 2}', "upgrade"),
    ],
)
def test_fresh_checksums_do_not_make_a_changed_pack_pass(pack, opened, tmp_path, ending, content, cause):
    pack()
    files = {name: content if name.endswith(ending) else old for name, old in members(tmp_path / "pack.tar").items()}
    files["SHA256SUMS"] = "".join(
        f"{sha256(each)}  {name}\n" for name, each in files.items() if name != "SHA256SUMS"
    ).encode()
    rewrite(tmp_path / "pack.tar", files)
    with pytest.raises(InputError, match=cause):
        opened()


def test_the_preview_cannot_be_made_to_hide_a_command(pack, campaign):
    campaign.plans["node1"]["cases"][0] |= {"setup": ["rm", "\x1b[2K\rtrue"]}
    campaign.plan()
    assert r"setup: rm '\x1b[2K\rtrue'" in preview(campaign.path, None)


def test_the_report_sets_a_replay_beside_its_pack(new_campaign, isobench, runs, read_rows):
    replay = new_campaign().timed("native", runs(2)).timed("gvisor", runs(6)).timed("qemu", runs(9), emulated=True)
    packed = new_campaign("campaign/packed", name="theirs")
    for platform, centre in {"native": 1, "gvisor": 2, "qemu": 1, "kata": 1}.items():
        packed.timed(platform, runs(centre), node="host1")
    assert "node1 beside host1 of the packed theirs" in isobench("report", replay.path, "--out", replay.path).output
    rows = {row["platform"]: row for row in read_rows(replay.path / "replay.csv")}
    assert [float(rows["gvisor"][name]) for name in ("change", "packed_ratio", "replayed_ratio")] == pytest.approx(
        [3, 2, 3]
    )
    assert (rows["qemu"]["change"], rows["qemu"]["note"]) == ("", "only the replay is emulated")
    assert rows["kata"]["note"] == "not measured here"
    assert len(read_rows(replay.path / "measurements.csv")) == 30
