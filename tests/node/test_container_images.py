"""One container image, unchanged, on every platform. The static program and the web server are Debian's BusyBox."""

import json
import re

import pytest
from support import images, machine, playbooks
from support.images import Image, link

pytestmark = [pytest.mark.node, pytest.mark.noise_proof]
EVERY = "native,podman,docker,lxc,gvisor,qemu"


@pytest.fixture(scope="module")
def debian(tmp_path_factory):
    return tmp_path_factory.mktemp("debian")


@pytest.fixture(scope="module")
def busybox(node, debian):
    return images.busybox(debian)


@pytest.fixture
def run(measure, tmp_path):
    """Each keyword is a workload."""

    def run(limit, settings=None, **workloads):
        listed = {"all_benchmarks": playbooks.workload_files(tmp_path, workloads), "campaign_reset": "none"}
        return measure("playbooks/all.yml", "-l", limit, **listed | (settings or {}))

    yield run
    machine.forget_images()


def printed(campaign, benchmark):
    assert campaign.status == 0
    return {
        each["platform"]: campaign.raw(each, "stdout") for each in campaign.trials if each["benchmark"] == benchmark
    }


def test_a_static_program_and_a_web_server_run_unchanged_everywhere(run, busybox, tmp_path):
    campaign = run(EVERY, **images.program_and_server(tmp_path, busybox))
    for benchmark, expected in images.THEY_PRINT.items():
        assert printed(campaign, benchmark) == dict.fromkeys(EVERY.split(","), expected)
    assert campaign.plan["cases"][1]["command"] == ["/busybox", "httpd", "-f", "-h", "/www"]
    assert campaign.flagged("missized") == set()


def test_an_image_finds_what_a_container_engine_would_give_it(run, busybox, tmp_path):
    steps = [
        "echo one; echo two > /dev/stdout; echo three > /proc/self/fd/1; echo kept >&2; echo too > /dev/stderr",
        "echo a > /dev/shm/a; ip -o link show lo | grep -o LOOPBACK,UP",
        "[ $(ulimit -n) -gt 4096 ] && echo many; head -c 3000000 /dev/zero",
    ]
    Image(busybox, User="1234", Cmd=["/busybox", "sh", "-c", "; ".join(steps)]).oci_archive(tmp_path / "a.tar")
    campaign = run(EVERY, usual={"image": "oci-archive:a.tar"})
    found = {name: (text.rstrip("\0"), text.count("\0")) for name, text in printed(campaign, "usual").items()}
    assert found == dict.fromkeys(EVERY.split(","), ("one\ntwo\nthree\nLOOPBACK,UP\nmany\n", 3000000))
    assert {campaign.raw(each, "stderr") for each in campaign.trials} == {"kept\ntoo\n"}


@pytest.mark.long
def test_any_server_can_have_the_http_client_and_a_user_can_write_to_the_test_disk(run, busybox, tmp_path):
    workloads = images.program_and_server(tmp_path, busybox)
    web = {key: workloads["web"][key] for key in ("image", "ports")} | {"client": "http"}
    writing = {"image": workloads["lone"]["image"], "target": "disk", "files": {"given": "1MiB"}}
    writing["command"] = ["/busybox", "sh", "-c", "echo a >> given && echo b > own && stat -c %u,%s given own"]
    settings = {"web_runtime": 2, "web_connections": 2, "web_rate": 20}
    campaign = run(EVERY, settings, web=web, writing=writing)
    assert {text.splitlines()[1] for text in printed(campaign, "writing").values()} == {"1234,2"}
    rates = [float(row["value"]) for row in campaign.rows(metric="throughput")]
    assert rates == pytest.approx([20] * 6, rel=0.1)


@pytest.mark.long
def test_files_go_into_a_debian_userland_too(run, tmp_path):
    (tmp_path / "conf/deep").mkdir(parents=True)
    for name in ("conf/deep/one", "two"):
        (tmp_path / name).write_text(f"{name}\n")
    workload = {"files": {"conf": "conf", "/opt/": "two"}, "command": "cat conf/deep/one /opt/two"}
    assert set(printed(run(EVERY, copied=workload), "copied").values()) == {"conf/deep/one\ntwo\n"}


def test_a_private_registry_is_locked_by_digest_and_its_password_stays_out(run, busybox, debian, tmp_path, monkeypatch):
    def saying(word):
        return Image(busybox, Cmd=["/busybox", "echo", word])

    (auth := tmp_path / "auth.json").write_text("{}")
    monkeypatch.setitem(playbooks.ENVIRONMENT, "REGISTRY_AUTH_FILE", str(auth))
    with images.registry(tmp_path, images.debian_program(debian, "docker-registry", "docker-registry")) as address:
        workload = {"image": f"docker://{address}/team/app:latest"}
        images.push(first := saying("first"), address, "team/app", "latest")
        assert f"skopeo login {address}" in run("native", app=workload).output
        auth.write_text(json.dumps({"auths": {address: {"auth": images.basic_auth()}}}))
        campaign = run("native", app=workload)
        assert printed(campaign, "app") == {"native": "first\n"}
        assert campaign.lock["images"]["image_app"]["digest"] == images.digest(first.manifest)

        images.push(saying("second"), address, "team/app", "latest")
        machine.forget_images()
        locked = run("native", {"campaign_name": "locked", "pin_set": campaign.node / "lock.yml"}, app=workload)
        assert printed(locked, "app") == {"native": "first\n"}
        assert locked.lock["images"]["image_app"] == campaign.lock["images"]["image_app"]
    kept = [path.read_bytes() for path in tmp_path.glob("results/**/*") if path.is_file()]
    for secret in (images.basic_auth(), images.LOGIN[1]):
        assert not any(secret.encode() in each for each in [*kept, campaign.output.encode()])
    assert machine.as_root(f"find {machine.PREFIX}/incoming -name auth.json") == ""


def test_a_containerfile_is_built_from_its_context_and_again_when_that_changes(run, busybox, tmp_path):
    (context := tmp_path / "app").mkdir()
    (context / "busybox").write_bytes(busybox["busybox"])
    (context / "busybox").chmod(0o755)
    (context / ".dockerignore").write_text("*.log\n")
    (context / "build.log").write_text("ignored")
    steps = ["FROM scratch", "COPY . /app/", 'RUN ["/app/busybox", "cp", "/app/word", "/made"]', "WORKDIR /app"]
    steps.append('ENTRYPOINT ["./busybox", "sh", "-c", "cat /made; ls; echo $0"]')
    (tmp_path / "Containerfile").write_text("\n".join(steps))
    for word in ("one", "two"):
        (context / "word").write_text(f"{word}\n")
        workload = {"containerfile": "Containerfile", "context": "app", "args": "given"}
        campaign = run("native", {"campaign_name": word}, built=workload)
        assert printed(campaign, "built") == {"native": f"{word}\nbusybox\nword\ngiven\n"}


@pytest.mark.parametrize(
    ("image", "message"),
    [
        (None, "no whole oci-archive"),
        (Image({"a": b"a"}, architecture="arm64", Cmd=["/a"]), "is for linux/arm64"),
        (Image({"out": link("/var/tmp"), "out/escaped": b"a"}, Cmd=["/a"]), "points outside its tree: 'out/escaped'"),
        pytest.param(Image({"proc": link("/etc")}, Cmd=["/a"]), "/proc is no folder", marks=pytest.mark.long),
        pytest.param(Image({"a": b"a"}, User="who", Cmd=["/a"]), "the user who, who is not", marks=pytest.mark.long),
        pytest.param(Image({"a": b"a"}), "has no entrypoint", marks=pytest.mark.long),
    ],
)
def test_an_image_that_cannot_be_used_is_refused_before_any_trial(run, tmp_path, image, message):
    path = (image or Image({"a": b"a" * 99999})).oci_archive(tmp_path / "bad.tar")
    path.write_bytes(path.read_bytes()[: None if image else 1500])
    campaign = run("native", bad={"image": "oci-archive:bad.tar"})
    assert campaign.status != 0
    assert message in " ".join(campaign.output.split())
    assert not campaign.folder.exists()


def test_a_build_script_has_a_network_only_if_it_asks_and_its_result_is_locked(run, busybox, tmp_path):
    Image(busybox | {"bin/sh": link("/busybox")}).oci_archive(tmp_path / "sh.tar")
    with images.web_folder(tmp_path) as port:
        (tmp_path / "fetched").write_text("one\n")
        build = {"script": f"wget -q -O /fetched http://localhost:{port}/fetched"}
        workload = {"image": "oci-archive:sh.tar", "command": "/busybox cat /fetched"}
        assert re.search(r"add\s+`network:\s+true`", run("native", net=workload | {"build": build}).output)
        workload |= {"build": build | {"network": True}}
        campaign = run("native", net=workload)
        assert printed(campaign, "net") == {"native": "one\n"}
        (tmp_path / "fetched").write_text("two\n")
        machine.forget_images()
        again = run("native", {"campaign_name": "again", "pin_set": campaign.node / "lock.yml"}, net=workload)
    assert "now gives other files" in " ".join(again.output.split())


@pytest.mark.long
def test_what_python_compiled_in_a_build_is_not_compiled_again_in_each_trial(run):
    build = {"script": "echo 'a = 1' > /opt/own.py; python3 -m compileall -q /opt"}  # as pip does
    workload = {"packages": ["python3"], "build": build, "env": {"PYTHONPATH": "/opt"}}
    campaign = run("native", python=workload | {"command": ["sh", "-c", "python3 -v -c 'import own, json' 2>&1"]})
    loaded = re.findall(r"^# code object from '?(\S+?)'?$", printed(campaign, "python")["native"], re.MULTILINE)
    assert any("/own." in path for path in loaded)
    assert [path for path in loaded if not path.endswith(".pyc")] == []
