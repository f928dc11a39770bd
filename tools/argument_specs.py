"""Writes each benchmark role's meta/argument_specs.yml from its declaration and its defaults."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from jinja2.nativetypes import NativeEnvironment
from pydantic import TypeAdapter

from isobench_control.config.collection import declaration_parts
from isobench_control.config.profiles import choose
from isobench_control.workloads import setting_types as types

Json = dict[str, Any]

ROLES = Path(__file__).parents[1] / "roles"
_HEADER = "# Written by tools/argument_specs.py from tasks/main.yml and defaults/main.yml. Edit those, and run it.\n"
_ABOUT = (
    "A setting takes one value or a list, and each combination of the values is a case."
    " Some defaults differ when campaign_profile is smoke or paper."
)
_IN_WORDS = re.compile(r"^# In the manual: (.*)\n(\w+):", re.MULTILINE)
_SETTING: TypeAdapter[types.Setting] = TypeAdapter(types.AnySetting)
_JINJA = NativeEnvironment()
_JINJA.filters["isobench.testbed.choose"] = choose


def specs() -> dict[Path, str]:
    """The text that each file should have."""
    roles = [path.parents[1] for path in sorted(ROLES.glob("*/meta/main.yml")) if _is_benchmark(path)]
    return {role / "meta/argument_specs.yml": spec(role) for role in roles}


def spec(role: Path) -> str:
    options = _options(role)
    described = (part["description"] for part in declaration_parts(role) if "description" in part)
    entry = {"short_description": next(described, f"The benchmark {role.name}")}
    about = {"description": _ABOUT if options else "It has no settings.", "options": options}
    return _HEADER + yaml.dump(
        {"argument_specs": {"settings": entry | about}}, Dumper=_Dumper, sort_keys=False, width=110
    )


def _options(role: Path) -> Json:
    """In the order of the defaults. A comment `# In the manual: ...` above a default tells it in words."""
    declared: Json = {}
    for name, option in _declared(role):
        if not declared.setdefault(name, option)["description"]:  # of two declarations, the first describes it
            raise SystemExit(f"{role}/tasks/main.yml: the setting {name} needs a description.")
    path = role / "defaults/main.yml"
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    defaults = yaml.safe_load(text) or {}
    if unmatched := sorted(set(declared) ^ set(defaults)):
        raise SystemExit(f"{role}: {unmatched[0]} must be both in the declaration and in defaults/main.yml.")
    in_words = {name: words for words, name in _IN_WORDS.findall(text)}
    return {name: _with_default(declared[name], value, in_words.get(name)) for name, value in defaults.items()}


def _with_default(option: Json, value: object, in_words: str | None) -> Json:
    """`default` can hold only one constant, so a last paragraph of the description tells the whole default."""
    if in_words:
        return option | {"description": [option["description"], f"Default: {in_words}"]}
    usual = _under("default", value)
    others = (f"{name} {_shown(own)}" for name in ("smoke", "paper") if (own := _under(name, value)) != usual)
    told = option | {"description": [option["description"], f"Default: {'; '.join([_shown(usual), *others])}"]}
    if option.get("elements") == "str":
        usual = [str(each) for each in usual]
    return told | {"default": usual} if usual else told


def _under(profile: str, value: object) -> list[object]:
    if "{{" in str(value):
        value = _JINJA.from_string(str(value)).render(campaign_profile=profile)
    return value if isinstance(value, list) else [] if value is None else [value]


def _shown(items: list[object]) -> str:
    words = ", ".join(str(each).lower() if isinstance(each, bool) else str(each) for each in items)
    return f"`{words}`" if words else "none"


def _declared(role: Path) -> Iterator[tuple[str, Json]]:
    for part in declaration_parts(role):
        for key, given in part.get("settings", {}).items():
            name, setting = f"{role.name}_{key}", _SETTING.validate_python(given)
            yield name, {"description": setting.description} | _type(setting)
            if isinstance(setting, types.FileSetting) and (pin := re.fullmatch(r"{{ (\w+) }}", str(setting.sha256))):
                yield pin[1], {"description": f"The sha256 that {name} must have.", "type": "str"}


def _type(setting: types.Setting) -> Json:
    """Every setting can be swept, so its own type is that of a list's elements. Ansible takes one value for a list."""
    match setting:
        case types.WordsSetting():
            return {"type": "raw"}  # a line, a list of words, or a list of such lists
        case types.ChoiceSetting():
            return {"type": "list", "elements": "str", "choices": setting.choices}
        case types.IntegerSetting(auto=None):
            return {"type": "list", "elements": "int"}
        case types.SwitchSetting():
            return {"type": "list", "elements": "bool"}
        case types.FileSetting():
            return {"type": "list", "elements": "path"}
    return {"type": "list", "elements": "str"}  # a package, or a number that may have a unit or be `auto`


def _is_benchmark(meta: Path) -> bool:
    return "benchmark" in _read(meta).get("galaxy_info", {}).get("galaxy_tags", ())


def _read(path: Path) -> Any:
    return yaml.safe_load(path.read_text(encoding="utf-8"))


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)  # ansible-lint wants lists indented


if __name__ == "__main__":
    for file, wanted in specs().items():
        if not file.exists() or file.read_text(encoding="utf-8") != wanted:
            file.write_text(wanted, encoding="utf-8")
            print(f"rewrote {file.relative_to(ROLES.parent)}", file=sys.stderr)
