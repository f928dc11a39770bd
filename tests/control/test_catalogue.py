"""The roles' catalogue files, users' variants, and the schema that editors check both with."""

import json

import pytest
import yaml
from jsonschema import Draft202012Validator
from support.playbooks import ROOT

import schemas
from isobench_control.config import catalogue
from isobench_control.errors import Refusal

EDITOR = Draft202012Validator(json.loads((ROOT / "schemas/platform.schema.json").read_text()))


def test_the_schema_is_that_of_the_model():
    assert (ROOT / "schemas/platform.schema.json").read_text() == schemas.schema_text("platform"), "run make docs"


@pytest.mark.parametrize("path", sorted(ROOT.glob("roles/*/meta/catalogue.yml")), ids=lambda path: path.parts[-3])
def test_a_shipped_catalogue_meets_the_schema_and_has_no_stray_key(path):
    content = yaml.safe_load(path.read_text())
    EDITOR.validate(content)
    assert {key for key in content if not key.startswith("platform_")} <= {
        "drivers",
        "pins",
        "releases",
        "released",
        "limits",
    }


def test_no_two_roles_pin_one_component():
    components = [name for file in catalogue.files().values() for name in file.pins]
    assert len(components) == len(set(components))


def test_a_variant_inherits_all_that_it_does_not_state(variables):
    variant = {"options": {"directfs": "no", "platform": "PTRACE"}, "pins": {"gvisor": {"version": "20231023"}}}
    EDITOR.validate({"platform_gvisor_mine": variant, "fio_size": "1G"})
    found = catalogue.entry("gvisor_mine", variables(platform_gvisor_mine=variant))
    assert (found.driver, found.role, found.needs) == ("gvisor", "gvisor", ["namespaces", "ptrace"])
    assert [found.options[key] for key in ("directfs", "platform", "network")] == [False, "ptrace", "sandbox"]
    assert found.key("gvisor") == "gvisor@gvisor_mine"


@pytest.mark.parametrize(
    ("variant", "message"),
    [
        ({"option": {}}, "no key 'option'. Did you mean options?"),
        ({"needs": "kvm"}, "platform_qemu_mine: needs: expected a list"),
        ({"components": {"qemu": "qemu-system-x86_64"}}, "components.qemu: expected a list"),
        ("microvm", "platform_qemu_mine: expected a mapping"),
    ],
)
def test_a_wrong_variant_is_refused_by_isobench_and_by_an_editor(variables, variant, message):
    assert not EDITOR.is_valid({"platform_qemu_mine": variant})
    with pytest.raises(Refusal) as refusal:
        catalogue.entry("qemu_mine", variables(platform_qemu_mine=variant))
    assert message in str(refusal.value)
