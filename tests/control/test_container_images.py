"""A workload's image, files and warm-up, from its declaration to the recipe and the plan."""

import base64
import json
import os

import pytest
from support.images import Image

from isobench_control.artifacts import registries
from isobench_control.artifacts.cache import FROM_A_PACK, best_image
from isobench_control.artifacts.wanted import WantedImage
from isobench_control.errors import Refusal
from isobench_control.node import Manifest
from isobench_control.planning.provisioning import resolve
from isobench_control.planning.request import Request
from isobench_control.workloads.drafts import declare
from isobench_model import lock
from isobench_model.plan import Warmup

CONFIG = {"entrypoint": ["/start"], "cmd": ["usual"], "env": {}, "workdir": "/"}
ARCHIVE = {"image": "oci-archive:app.tar"}


@pytest.fixture
def state(variables, node, tmp_path):
    """With a `config`, the node has the container images."""
    Image({"start": b"x"}).oci_archive(tmp_path / "app.tar")

    def state(workload, limit="native", config=None, **settings):
        drafts = declare({"name": "app"} | workload, variables(**settings), tmp_path)
        request = Request(variables(limit, workload_cases=drafts, **settings))
        for want in resolve(request, node).all_wanted if config else []:
            if not want.name.startswith("image"):
                continue
            entry = {"name": want.name, "sha256": "a", "recipe": want.recipe_id, "built": "2031", "path": "/store"}
            node["store"].append(entry | {"config": config})
        return resolve(request, node)

    return state


@pytest.fixture
def recipe(state):
    return lambda workload, **settings: state(workload, **settings).all_wanted[-1].recipe


@pytest.mark.parametrize(
    ("keys", "command"),
    [
        ({}, ["/start", "usual"]),
        ({"args": "a 'b c'"}, ["/start", "a", "b c"]),
        ({"command": "--quick"}, ["/start", "--quick"]),
        ({"command": "/other --quick"}, ["/other", "--quick"]),
    ],
)
def test_the_entrypoint_runs_unless_a_command_takes_its_place(state, keys, command):
    assert state(ARCHIVE | keys, config=CONFIG).cases[0].command == command


def test_a_server_and_its_client_each_have_their_image(state):
    found = state(ARCHIVE | {"ports": 80, "client": ARCHIVE | {"args": "{server}:{port}"}}, config=CONFIG)
    (case,) = found.cases
    assert (case.image, case.command) == ("image_app", ["/start", "usual"])
    assert (case.client.image, case.client.command) == ("image_app_client", ["/start", "<server>:80"])
    assert len(found.userlands) == 1, "no engine imports a client's image"


def test_a_swept_tag_gives_an_image_for_each(state):
    settings = {"tag": {"type": "choice", "choices": ["1.0", "2.0"], "default": ["1.0", "2.0"]}}
    wanted = state({"image": "docker://localhost:5000/app:{tag}", "settings": settings}).all_wanted[1:]
    assert {each.name: each.recipe["reference"][-3:] for each in wanted} == {
        "image_app_1.0": "1.0",
        "image_app_2.0": "2.0",
    }


@pytest.mark.parametrize(
    ("workload", "cause"),
    [
        ({"image": "nginx:1.27"}, "docker://nginx:1.27"),
        ({"image": "app.tar"}, "oci-archive:app.tar or docker-archive:app.tar"),
        ({"image": "oci-archive:gone.tar"}, "gone.tar does not exist"),
        ({"image": "docker-daemon:app:latest"}, "Save it to a file"),
        ({"image": "docker://me:hunter2@registry.example/app"}, "holds a password"),
        ({"image": "me:hunter2@registry.example/app"}, "holds a password"),
        ({"image": "docker://--tls-verify=false"}, "no name of an image"),
        (ARCHIVE | {"packages": "curl"}, "cannot be added to a container image"),
        (ARCHIVE | {"containerfile": "Containerfile"}, "Keep one"),
        (ARCHIVE | {"args": "a", "command": "b"}, "need an image and no command"),
        (ARCHIVE | {"ports": 80}, "'command' is missing"),
        ({"command": "a", "ports": 80}, "also needs server"),
        ({"server": "a", "ports": 80, "client": "http", "command": "b"}, "brings the command"),
        ({"command": "a", "files": {"data": "4x"}}, "does not exist, and '4x' is no size"),
        ({"command": "a", "files": {"../up": "app.tar"}}, "nothing can be copied"),
        ({"command": "a", "files": {"/proc/a": "app.tar"}}, "nothing can be copied"),
        ({"command": "a", "files": ["app.tar"], "target": "disk"}, "would hide app.tar"),
        ({"command": "a", "warmup": 1.5}, "a time with its unit"),
    ],
)
def test_a_mistake_is_refused_with_its_remedy(state, workload, cause):
    with pytest.raises(Refusal) as refusal:
        state(workload)
    assert cause in str(refusal.value)
    assert "hunter2" not in str(refusal.value)


def test_offline_only_a_registry_on_loopback_is_asked(state, tmp_path):
    (tmp_path / "Containerfile").write_text(
        "ARG BASE=golang:1\nFROM $BASE AS build\nFROM scratch\nCOPY --from=build /a /\n"
    )
    assert state({"image": "docker://127.0.0.1:5000/app"}, artifact_offline=True).all_wanted
    for workload, name in (
        ({"image": "docker://registry.example/app"}, "registry.example"),
        ({"containerfile": "."}, "golang:1"),
    ):
        with pytest.raises(Refusal, match=f"{name}.* artifact_offline"):
            state(workload, artifact_offline=True)


@pytest.mark.parametrize("platform", ["osv", "lxc_systemd"])
def test_a_platform_that_cannot_run_an_image_says_so(state, platform):
    with pytest.raises(Refusal, match=r"not supported\. .*(Debian userland|container image)"):
        state(ARCHIVE, platform)


def test_files_are_sizes_or_copies_and_a_copy_is_known_by_its_contents(state, recipe, tmp_path):
    (tmp_path / "conf").mkdir()
    (inner := tmp_path / "conf/a").write_text("one")
    workload = {"command": "a", "files": {"test": "1 MiB", "/etc/mine": "conf", "/opt/": "app.tar"}}
    assert state(workload).cases[0].files == {"test": 1 << 20}
    assert (first := recipe(workload))["places"] == ["/etc/mine", "/opt/app.tar"]
    os.utime(inner, (0, 0))
    assert recipe(workload) == first
    inner.write_text("two")
    assert recipe(workload) != first


@pytest.mark.parametrize(
    ("changed", "counts"),
    [
        ("a.log", False),
        ("sub/a.log", True),
        ("build/a", False),
        ("build/keep", True),
        ("results/a", False),
        ("a", True),
    ],
)
def test_a_context_is_what_docker_would_send(recipe, tmp_path, changed, counts):
    (tmp_path / "Dockerfile").write_text("FROM scratch\n")
    (tmp_path / ".dockerignore").write_text("# logs\n*.log\n./build/\n!build/keep\n")
    (path := tmp_path / changed).parent.mkdir(exist_ok=True)
    before = recipe({"containerfile": "Dockerfile"})
    path.write_text("new")
    assert (recipe({"containerfile": "Dockerfile"}) != before) == counts


@pytest.mark.parametrize(
    ("given", "setting", "warmup"),
    [
        (3, None, Warmup(runs=3)),
        (True, None, Warmup()),
        ("10 s", None, Warmup(seconds=10)),
        ("cat {vcpus}", None, Warmup(command=["cat", "2"])),
        (0, None, None),
        (3, "0", None),
        (None, "1m", Warmup(seconds=60)),
    ],
)
def test_a_warm_up_is_runs_a_time_or_a_command(state, given, setting, warmup):
    assert state({"command": "a", "warmup": given}, campaign_warmup=setting).cases[0].warmup == warmup


@pytest.mark.parametrize("benchmark", ["http", "redis", "memcached", "mysql"])
def test_a_fixed_rate_is_in_the_name_and_is_no_closed_loop(decide, benchmark):
    closed, paced = decide("native", [benchmark], campaign_profile="smoke", **{f"{benchmark}_rate": "0,300"}).cases
    assert (paced.name, paced.rate, paced.in_flight) == (f"{closed.name}-rate=300", 300, 0)
    assert ("300" in " ".join(paced.client.command), closed.rate) == (True, 0)


def test_only_the_credentials_for_the_images_registries_are_sent(tmp_path, monkeypatch):
    auths = {
        "one.example/team": {"auth": "1"},
        "https://two.example/v1/": {"auth": "2"},
        "other.example": {"auth": "3"},
    }
    (tmp_path / "config.json").write_text(json.dumps({"auths": auths, "credHelpers": {"three.example": "mine"}}))
    (helper := tmp_path / "docker-credential-mine").write_text("""#!/bin/sh\necho '{"Username": "a", "Secret": "b"}'""")
    helper.chmod(0o755)
    monkeypatch.delenv("REGISTRY_AUTH_FILE", raising=False)
    for name in ("DOCKER_CONFIG", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "PATH"):
        monkeypatch.setenv(name, str(tmp_path))
    sent = json.loads(registries.auth_file(["one.example/team/a", "two.example/b:1", "three.example/c", "nginx"]))
    del auths["other.example"]
    assert sent["auths"] == auths | {"three.example": {"auth": base64.b64encode(b"a:b").decode()}}


def test_an_image_from_a_pack_serves_only_the_lock_that_names_it():
    packed = Manifest(name="userland", sha256="a", recipe=f"{FROM_A_PACK}1", built="2999")
    wanted = {"name": "userland", "recipe": {}, "recipe_id": "1"}
    assert best_image([packed], WantedImage(**wanted)) is None
    for digest, found in (("a", packed), ("b", None)):
        assert (
            best_image([packed], WantedImage(**wanted, locked=lock.Image(sha256=digest, built="", packages={})))
            == found
        )
