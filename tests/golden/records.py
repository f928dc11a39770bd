"""The form of the records. Each thing states only how it differs from the one before it, so that they stay short."""

import difflib
from pathlib import Path

import yaml

RECORDED = Path(__file__).with_name("recorded")
ABSENT = "(absent)"


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data):
        return True


def as_yaml(value):
    return yaml.dump(value, Dumper=_Dumper, default_flow_style=None, sort_keys=False, width=1000)


def changes(before, now):
    """The part of a mapping that differs from another."""
    if not (isinstance(before, dict) and isinstance(now, dict)):
        return now
    differing = (key for key in now | before if before.get(key, ABSENT) != now.get(key, ABSENT))
    return {key: changes(before.get(key), now.get(key, ABSENT)) for key in differing}


def each_from_the_last(mappings):
    earlier = [{}, *mappings.values()]
    return {name: changes(last, each) for last, (name, each) in zip(earlier, mappings.items(), strict=False)}


def changed_lines(before, now):
    return [line for line in list(difflib.unified_diff(before, now, n=0))[2:] if not line.startswith("@@")]


def platforms():
    """By pin set and name, each platform as a plan has it. A pin set has only those that no earlier one gives."""
    return yaml.load((RECORDED / "platforms.yml").read_text(), yaml.CSafeLoader)
