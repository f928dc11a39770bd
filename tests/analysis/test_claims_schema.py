"""The JSON Schema with which editors check a claims file."""

import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from isobench import InputError
from isobench.claims.reading import SHIPPED, read_study
from isobench.interface.studies import ClaimsFile

SCHEMA_FILE = Path(__file__).parents[2] / "schemas/claims.schema.json"
SCHEMA = json.loads(SCHEMA_FILE.read_text())
SMALLEST = """\
platforms: [native]
experiments: {io: }
claims:
  fast: {says: It is fast., experiment: io, metric: iops, of: native, is: above 1}
"""


def problems(text):
    return [each.message for each in Draft202012Validator(SCHEMA).iter_errors(yaml.safe_load(text))]


def test_the_schema_is_that_of_the_models():
    Draft202012Validator.check_schema(SCHEMA)
    assert ClaimsFile.model_json_schema() == SCHEMA, "it is stale; run tools/schemas.py"


def test_every_key_has_a_description():
    keys = [key for model in (SCHEMA, *SCHEMA["$defs"].values()) for key in model.get("properties", {}).items()]
    assert keys
    assert [name for name, key in keys if not key.get("description")] == []


@pytest.mark.parametrize("path", sorted(SHIPPED.glob("*.yml")), ids=lambda path: path.stem)
def test_a_shipped_study_names_the_schema_and_meets_it(path):
    text = path.read_text(encoding="utf-8")
    named = text.splitlines()[0].removeprefix("# yaml-language-server: $schema=")
    assert (path.parent / named).resolve() == SCHEMA_FILE.resolve()
    assert problems(text) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("metric:", "metrc:"),
        ("says: It is fast., ", ""),
        ("of: native", "of: []"),
        ("of: native", "of: {platfrm: native}"),
        ("of: native", "of: native, over: median"),
        ("{io: }", "{io: {implies: [emulated]}}"),
        ("{io: }", "{io: {repetitions: many}}"),
    ],
)
def test_the_editor_and_isobench_refuse_the_same_mistakes(tmp_path, old, new):
    (path := tmp_path / "claims.yml").write_text(SMALLEST)
    assert read_study(path).claims
    assert problems(SMALLEST) == []
    path.write_text(SMALLEST.replace(old, new))
    assert problems(path.read_text())
    with pytest.raises(InputError, match=r"claims\.yml: line [24]: "):
        read_study(path)


def test_a_comment_does_not_make_another_study(tmp_path):
    """Campaigns are judged together only if they ran the same study."""
    texts = [SMALLEST, f"# yaml-language-server: $schema=x\n{SMALLEST}", SMALLEST.replace("above 1", "above 2")]
    for number, text in enumerate(texts):
        (tmp_path / f"{number}.yml").write_text(text)
    plain, commented, changed = (read_study(tmp_path / f"{number}.yml").content for number in range(3))
    assert plain == commented != changed
