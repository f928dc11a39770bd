"""Completes the draft of a case for one node, whose CPUs, caches and memory decide the sizes that are left to it."""

import re
from collections.abc import Callable
from typing import Any

from isobench_control.config import values
from isobench_control.config.sandboxes import MOST_INSTANCES
from isobench_control.config.variables import Json, checked
from isobench_control.errors import Refusal
from isobench_control.planning import placement, tenants
from isobench_control.workloads.declarations import CACHES, CaseTemplate
from isobench_control.workloads.draft_record import Draft
from isobench_control.workloads.templates import evaluate, fields_in, fill, fill_words
from isobench_model.plan import USUAL_MTU
from isobench_model.shares import proper_share

_MIB = 1 << 20
_USABLE, _GUEST_KERNEL = 0.9, 64 * _MIB  # what is left of a sandbox's memory on the least generous platform
_IDLE_SANDBOX = 256 * _MIB
_REPEATED = ("bash", "-c", 'until ((SECONDS >= $0)); do "$@" > /dev/null || exit; done; exec "$@"')
_CACHE_MULTIPLE = 4  # STREAM's rule for a working set that the caches cannot serve


def complete(declared: Json, node: Json, usual_sandbox: Json) -> Json:
    """The plan's case, from a draft. It has only those optional keys that it uses."""
    draft = Draft.from_json(declared)
    try:
        case = _complete(draft, node, usual_sandbox)
        return tenants.complete(case, draft.contention, node) if draft.contention else case
    except Refusal as refusal:
        raise Refusal(f"{draft.benchmark} {draft.name}: {refusal}") from None


def check_without_node(declared: Json) -> None:
    """Checks those of a draft's requirements that the settings alone decide."""
    draft = Draft.from_json(declared)
    fields = {key: value for key, value in draft.settings.items() if key not in draft.auto}
    for key, expression in draft.template.derived.items():
        if fields_in(expression) <= set(fields):
            fields[key] = evaluate(expression, fields)
        else:
            fields.pop(key, None)
    for condition, complaint in draft.template.requires.items():
        needed = {*fields_in(condition), *re.findall(r"{(\w+)", complaint)}
        if needed <= set(fields) and not evaluate(condition, fields):
            raise Refusal(f"{draft.benchmark} {draft.name}: {fill(complaint, fields)}")


def _complete(draft: Draft, node: Json, usual_sandbox: Json) -> Json:
    template = draft.template
    copies = checked("instances", fill(template.instances, draft.settings), values.integer)
    wish = draft.wish | {"instances": draft.wish["instances"] * copies}
    if wish["instances"] > MOST_INSTANCES:
        raise Refusal(f"{wish['instances']} sandboxes would run at once; the limit is {MOST_INSTANCES}.")
    sandbox = placement.place(wish, node)
    fields = _fields(draft, sandbox, node)

    def read(key: str, reader: Callable[[Any], Any], default: object) -> Any:
        text = getattr(template, key)
        return default if text is None else checked(key, fill(text, fields), reader)

    needed = read("memory", _amount, 0)
    follows_the_cache = any("llc" in expression for expression in draft.auto.values())
    if (
        needed > fields["memory"]
        and wish["may_grow"]
        and (follows_the_cache or read("memory_grows", values.switch, False))
    ):
        sandbox = placement.place(wish | {"memory": _holding(needed)}, node)
    for condition, complaint in template.requires.items():
        if not evaluate(condition, fields):
            raise Refusal(fill(complaint, fields))
    served = template.server is not None
    case: Json = draft.model_dump(include={"benchmark", "name", "packages", "image", "target", "network", "uses"}) | {
        "parser": template.parser,
        "settings": {key: fields[key] for key in draft.settings},
        "command": fill_words(template.command if template.server is None else template.server, fields),
        "files": {name: checked(name, fill(size, fields), _amount) for name, size in (template.files or {}).items()},
        "prepare": fill_words(template.write_files, fields),
        "duration": read("duration", _duration, 0.0),
    }
    if not served and case["duration"] < (lasting := draft.repeat_for):
        case |= {"command": [*_REPEATED, str(lasting), *case["command"]], "duration": lasting + case["duration"]}
    optional = {
        "sandbox": sandbox != usual_sandbox and sandbox,
        "client": served and _client(template, fields, sandbox, node) | {"threads": read("threads", values.integer, 1)},
        "setup": fill_words(template.setup, fields),
        "env": {name: fill(value, fields) for name, value in template.env.items()},
        "space": read("space", _amount, 0),
        "addressed": draft.addressed,
        "observers": draft.observers,
        "mtu": (mtu := read("mtu", values.integer, USUAL_MTU)) != USUAL_MTU and mtu,
        "socket_buffer": _socket_buffer(read("socket_buffer", _amount, 0), node),
        "drop": (drop := read("drop", _cache, "none")) != "none" and drop,
        "starts": read("starts", values.integer, 0),
        "undersized": _undersized(read("working_set", _amount, 0), fields["llc"]),
        "expect": [filled for text in template.expect if (filled := fill(text, fields))],
        **{key: read(key, values.switch, False) for key in ("per_byte", "uncached", "fresh", "weighed")},
        "direct_files": [_inside_the_folder(each) for each in fill_words(template.direct_files, fields)],
        "in_flight": read("in_flight", values.integer, 0),
        "least_in_flight": read("least_in_flight", proper_share, 0),
        "omit": read("omit", str, ""),
        "revised": [key for key, matters in draft.revised.items() if evaluate(matters, fields)],
        "conditions": draft.conditions,
        "calibrates": draft.calibrates,
        "metrics": {fill(name, fields): each.model_dump(exclude_none=True) for name, each in template.metrics.items()},
        "record": template.record,
        "fails_on": template.fails_on,
        "headline": template.headline,
    }
    _check_memory(needed, sandbox, node, fills_its_cache="disk" in draft.uses)
    return case | {key: value for key, value in optional.items() if value}


def _fields(draft: Draft, sandbox: Json, node: Json) -> Json:
    """What `{name}` and the expressions can name."""
    fields: Json = {
        "vcpus": sandbox["vcpus"],
        "memory": _usable(sandbox),
        "llc": sum(caches := placement.caches(sandbox["cpus"], node)),
        "llc_count": len(caches),
        "huge_pages": sandbox.get("huge_pages", "inherit"),
        "filesystem": node["provenance"]["test_disk"]["filesystem"],
        "server": "<server>",
        "peer": "<peer>",
    } | draft.settings
    for key, expression in draft.auto.items():
        if not fields["llc"] and "llc" in expression:
            raise Refusal(f"The node does not say how large its last-level cache is. Give {key} a value.")
        fields[key] = int(evaluate(expression, fields))
    fields |= {f"{key}_ms": round(value * 1000) for key, value in fields.items() if type(value) is float}
    for key, expression in draft.template.derived.items():
        fields[key] = evaluate(expression, fields)
    return fields


def _client(template: CaseTemplate, fields: Json, sandbox: Json, node: Json) -> Json:
    ports = fill_words(template.ports, fields)
    return {
        "command": fill_words(template.command, fields),
        "load": fill_words(template.load, fields),
        "ports": [checked("A port", port, lambda value: values.integer(value, most=65535)) for port in ports],
        "cpus": placement.client_cpus(sandbox, node),
    }


def _inside_the_folder(pattern: str) -> str:
    if pattern.startswith("/") or not set(pattern.split("/")).isdisjoint(("", ".", "..")) or "**" in pattern:
        raise Refusal(
            f"direct_files has {pattern!r}; it must be a name or a pattern below the working folder, such as db/*."
        )
    return pattern


def _usable(sandbox: Json) -> int:
    return int(_USABLE * sandbox["guest_memory"] - _GUEST_KERNEL)


def _holding(needed: int) -> int:
    """A sandbox's memory, in steps of 128 MiB, of which this much is usable."""
    return int((needed + _GUEST_KERNEL) / _USABLE) + (1 << 27) >> 27 << 27


def _check_memory(needed: int, sandbox: Json, node: Json, fills_its_cache: bool) -> None:
    if needed > _usable(sandbox):
        raise Refusal(
            f"It needs {needed >> 20} MiB of memory, and a sandbox of {sandbox['guest_memory'] >> 20} MiB has"
            f" {_usable(sandbox) >> 20} MiB to give."
            f" Make it smaller, or set sandbox_memory={_holding(needed) >> 20}MiB."
        )
    count, total = 1 + len(sandbox.get("more_instances", [])), node["provenance"]["memory"]["bytes"]
    each = sandbox["guest_memory"] if fills_its_cache else min(sandbox["guest_memory"], needed + _IDLE_SANDBOX)
    if count * each > placement.MOST_MEMORY * total:
        raise Refusal(
            f"{count} sandboxes may take {count * each >> 20} MiB of memory, and the node has {total >> 20} MiB."
            " Run fewer at once, or smaller ones."
        )


def _socket_buffer(size: int, node: Json) -> int:
    if size > node["socket_buffer_limit"]:
        raise Refusal(
            f"The socket buffer is {size} bytes, and the node allows {node['socket_buffer_limit']}."
            " Raise net.core.rmem_max and net.core.wmem_max there."
        )
    return size


def _undersized(working_set: int, cache: int) -> str:
    if not 0 < working_set < _CACHE_MULTIPLE * cache:
        return ""
    return (
        f"{working_set / _MIB:.0f} MiB is under {_CACHE_MULTIPLE} times the last-level cache's {cache / _MIB:.0f} MiB"
    )


def _amount(value: object) -> int:
    return 0 if str(value) == "0" else values.size(value)


def _duration(value: object) -> float:
    return float(str(value)) if re.fullmatch(r"\d+(\.\d+)?", str(value)) else values.seconds(value)


def _cache(value: object) -> str:
    return values.choice(value, CACHES)
