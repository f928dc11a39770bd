"""The manual's tables and links agree with the tree."""

import re

import pytest
import settings_tables
from support.playbooks import ROOT

PAGES = [*sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("*.md"))]
CATALOGUE = (
    r"platform_|workload_|pin_(sets|studies|origins|releases|limits)|observer_shipped|lab_folder"
    r"|image_(archive|userland|observers|\w+_kernel|osv_agent)"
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
