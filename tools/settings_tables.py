"""Rewrites the manual's generated tables from the code and the roles. Run it with `make docs`.

A table stands between `<!-- KIND: ARGUMENTS -->` and `<!-- end -->`.
"""

import re
import sys
from collections.abc import Callable, Collection, Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import study_tables
import yaml
from jinja2.nativetypes import NativeEnvironment

from isobench_control.config import catalogue
from isobench_control.config.profiles import choose

ROOT = Path(__file__).parents[1]
_TABLE = re.compile(r"(<!-- (\w+): (.*) -->\n)(?:.*\n)*?(<!-- end -->)")
_PROFILES = ("smoke", "default", "paper")
_IN_WORDS = "Default: "  # starts the paragraph of a description that states a default which is no constant
_Rows = Iterator[tuple[str, ...]]  # the header first


def specs() -> dict[str, dict[str, Any]]:
    entries = (
        each for content in _read("roles/*/meta/argument_specs.yml") for each in content["argument_specs"].values()
    )
    return {name: option for entry in entries for name, option in entry.get("options", {}).items()}


def defaults() -> dict[str, Any]:
    files = (*_read("group_vars/all/*.yml"), *_read("roles/*/defaults/main.yml"))
    return {name: value for content in files for name, value in content.items()}


def rewritten(page: str) -> str:
    def table(found: re.Match[str]) -> str:
        header, *rows = (f"| {' | '.join(cells)} |\n" for cells in _KINDS[found[2]](found[3].split()))
        return f"{found[1]}\n{header}{'|---' * (header.count('|') - 1)}|\n{''.join(rows)}\n{found[4]}"

    return _TABLE.sub(table, page)


def _settings(patterns: list[str]) -> _Rows:
    options, values = specs(), defaults()
    yield "Setting", "Default", "Meaning"
    for name in _matching([name for name in options if name in values], patterns):
        described = options[name]["description"]
        paragraphs = [described] if isinstance(described, str) else list(described)
        in_words = paragraphs.pop().removeprefix(_IN_WORDS) if paragraphs[-1].startswith(_IN_WORDS) else None
        yield f"`{name}`", in_words or default_text(values[name]), " ".join(paragraphs)


def _options(patterns: list[str]) -> _Rows:
    yield "Platform", "Options and their defaults"
    for platform in _matching(catalogue.base_platforms(), patterns):
        entry = catalogue.shipped_variables()[catalogue.PREFIX + platform]
        options = []
        for option, value in entry.get("options", {}).items():
            others = [choice for choice in entry.get("choices", {}).get(option, ()) if choice != value]
            options.append(f"`{option}`: {_shown(value)}" + (f" (or {_shown(others)})" if others else ""))
        if options:
            yield f"`{platform}`", "; ".join(options)


def _matching(names: Collection[str], patterns: list[str]) -> list[str]:
    return [name for pattern in patterns for name in names if fnmatchcase(name, pattern)]


def default_text(value: object) -> str:
    environment = NativeEnvironment()
    environment.filters["isobench.testbed.choose"] = choose
    if "{{" not in str(value):
        return _shown(value)
    template = environment.from_string(str(value))
    smoke, usual, paper = (_shown(template.render(campaign_profile=profile)) for profile in _PROFILES)
    return "; ".join([usual, *(f"{name} {own}" for name, own in (("smoke", smoke), ("paper", paper)) if own != usual)])


def _shown(value: object) -> str:
    items = value if isinstance(value, list | tuple) else [] if value in (None, "", {}) else [value]
    text = ",".join(str(each).lower() if isinstance(each, bool) else str(each) for each in items)
    return f"`{text.replace(',', ', ')}`" if text else "none"


def _read(pattern: str) -> list[dict[str, Any]]:
    return [yaml.safe_load(path.read_text(encoding="utf-8")) for path in sorted(ROOT.glob(pattern))]


_KINDS: dict[str, Callable[[list[str]], _Rows]] = {
    "settings": _settings,
    "options": _options,
    "judgeable": study_tables.counts,
    "unjudgeable": study_tables.exceptions,
}

if __name__ == "__main__":
    for path in ROOT.glob("docs/*.md"):
        if (new := rewritten(old := path.read_text(encoding="utf-8"))) != old:
            path.write_text(new, encoding="utf-8")
            print(f"rewrote {path.relative_to(ROOT)}", file=sys.stderr)
