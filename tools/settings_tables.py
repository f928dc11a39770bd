"""Rewrites the manual's tables of settings from the roles' argument specs and the defaults. Run it with `make docs`."""

import re
import sys
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import yaml
from jinja2.nativetypes import NativeEnvironment

from isobench_control.config.profiles import choose

ROOT = Path(__file__).parents[1]
_TABLE = re.compile(r"(<!-- settings: (.*) -->\n)(?:.*\n)*?(<!-- end -->)")
_PROFILES = ("smoke", "default", "paper")
_SHOWN_AS = {"lab_dir": ".lab"}  # its spec is enforced, so it cannot state a default in words


def specs() -> dict[str, dict[str, Any]]:
    entries = (
        each for content in _read("roles/*/meta/argument_specs.yml") for each in content["argument_specs"].values()
    )
    return {name: option for entry in entries for name, option in entry.get("options", {}).items()}


def defaults() -> dict[str, Any]:
    files = (*_read("group_vars/all/*.yml"), *_read("roles/*/defaults/main.yml"))
    return {name: value for content in files for name, value in content.items()}


def rewritten(page: str) -> str:
    options, values = specs(), defaults()

    def table(found: re.Match[str]) -> str:
        names = [
            name for pattern in found[2].split() for name in options if name in values and fnmatchcase(name, pattern)
        ]
        rows = [
            f"| `{name}` | {options[name].get('default') or _SHOWN_AS.get(name) or _default(values[name])}"
            f" | {options[name]['description']} |\n"
            for name in names
        ]
        return f"{found[1]}| Setting | Default | Meaning |\n|---|---|---|\n{''.join(rows)}{found[3]}"

    return _TABLE.sub(table, page)


def _default(value: object) -> str:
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


if __name__ == "__main__":
    for path in ROOT.glob("docs/*.md"):
        if (new := rewritten(old := path.read_text(encoding="utf-8"))) != old:
            path.write_text(new, encoding="utf-8")
            print(f"rewrote {path.relative_to(ROOT)}", file=sys.stderr)
