"""The manual's tables and links agree with the tree."""

import json
import re

import pytest
import settings_tables
from support.playbooks import ROOT

from isobench.parsers import TOOLS
from isobench.reading.flags import MEANINGS

PAGES = [*sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("*.md"))]
CATALOGUE = (
    r"platform_|workload_|pin_(sets|studies|origins|releases|limits)|observer_shipped|lab_folder"
    r"|image_(archive|userland|node_tools|runtimes|observers|\w+_kernel|(osv_)?agent)"
)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_its_generated_tables_are_up_to_date_and_its_links_lead_somewhere(page):
    text = page.read_text()
    assert settings_tables.rewritten(text) == text, "run make docs"
    for file, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", text):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], file


def test_every_setting_is_in_the_manual_once():
    tables = "".join(
        re.findall(r"<!-- settings: .*?<!-- end -->", "".join(page.read_text() for page in PAGES), re.DOTALL)
    )
    listed = re.findall(r"^\| `(\w+)`", tables, re.MULTILINE)
    assert sorted(listed) == sorted(name for name in settings_tables.defaults() if not re.match(CATALOGUE, name))


def test_the_readme_links_to_every_page():
    linked = set(re.findall(r"\]\(docs/([\w-]+\.md)", (ROOT / "README.md").read_text()))
    assert {page.name for page in ROOT.glob("docs/*.md")} - linked == {"index.md"}


def test_the_specs_state_the_defaults_that_apply():
    specs, wrong = settings_tables.specs(), []
    for name, value in settings_tables.defaults().items():
        option = specs.get(name, {})
        if "default" in option and "{{" not in str(value):
            stated = settings_tables.default_text(option["default"])
        elif str(value).startswith("{{ campaign_profile") and option["description"][-1].startswith("Default: `"):
            stated = option["description"][-1].removeprefix("Default: ")
        else:
            continue
        if stated != settings_tables.default_text(value):
            wrong.append(name)
    assert wrong == []


def keys_of(schema):
    found = set(schema.get("properties", ())) if isinstance(schema, dict) else set()
    parts = schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ()
    return found.union(*map(keys_of, parts))


@pytest.mark.parametrize(("kind", "page"), [("workload", "extending.md"), ("claims", "studies.md")])
def test_every_key_of_a_file_that_users_write_is_explained(kind, page):
    keys = keys_of(json.loads((ROOT / f"schemas/{kind}.schema.json").read_text()))
    assert keys - set(re.findall(r"`(\w+)[`:]", (ROOT / "docs" / page).read_text())) == set()


@pytest.mark.parametrize(
    ("page", "heading", "names"), [("method.md", "Flags", MEANINGS), ("parsers.md", "Tools", TOOLS)]
)
def test_its_table_has_a_row_for_each(page, heading, names):
    section = (ROOT / "docs" / page).read_text().partition(f"\n## {heading}\n")[2].partition("\n#")[0]
    assert sorted(re.findall(r"^\| `([\w-]+)`", section, re.MULTILINE)) == sorted(names)
