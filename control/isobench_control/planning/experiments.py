"""What a campaign's folder keeps of the request, for a pack and a replay. Only isobench's own settings are read."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from isobench_control.artifacts.pins import public_url
from isobench_control.config import catalogue, collection, values
from isobench_control.config.known_names import known_names
from isobench_control.config.variables import Json, Variables, mentioned
from isobench_control.planning.request import Request
from isobench_control.workloads.declarations import is_file_name
from isobench_model.experiment import Experiment, names_a_secret
from isobench_model.layout import OWN_STUDY, SOURCES
from isobench_model.references import registry_of

# The others say where things lie at one site, and may hold its addresses and passwords.
_OF_THE_EXPERIMENT = re.compile(
    r"campaign_(profile|platforms|repetitions|precision|max_repetitions|time_limit|reset|warmup|observers)"
    r"|(sandbox|tuning|isolation)_\w+|pin_(set|overrides)|image_kernel_source"
)


def recorded(request: Request, platforms: list[str]) -> Experiment:
    variables, playbook = request.variables, next(iter(request.variables.invocation.playbooks), "")
    if request.replay:
        return request.replay.repeated(_settings(variables, ["campaign_repetitions", "campaign_reset"]))
    own = [name for draft in request.cases for name in draft.variables] + [f"{playbook}_benchmarks"]
    names = [
        name
        for name in (*filter(_OF_THE_EXPERIMENT.fullmatch, known_names().settings), *own)
        if name in variables.names
    ]
    words = {catalogue.PREFIX + word for name in platforms for word in catalogue.definitions(name, variables)}
    defined = [word for word in sorted(words) if variables.raw(word) != catalogue.shipped_variables().get(word)]
    sensitive = [name for name in dict.fromkeys([*names, *defined]) if _is_sensitive(name, variables)]
    settings = _settings(variables, [name for name in names if name not in sensitive])
    settings |= {"campaign_platforms": platforms, "pin_set": request.pins.name or "lock.yml"}
    if listed := settings.get(f"{playbook}_benchmarks"):
        by_path = {path: name for name, path in sources(request).items()}
        settings[f"{playbook}_benchmarks"] = [_as_stored(str(word), by_path) for word in values.items(listed)]
    images = request.recorded_images()
    inputs = [origin for image in images for origin in image.inputs.values()]
    return Experiment(
        playbook=playbook,
        settings=settings,
        typed=sorted({*variables.invocation.extra_variables, "campaign_platforms"} & set(settings)),
        sensitive=sensitive,
        definitions=_settings(variables, [name for name in defined if name not in sensitive]),
        entries={name: _public(request.entries[name].model_dump(exclude_unset=True)) for name in platforms},
        recipes={image.name: image.recipe for image in images},
        jars={origin["sha256"]: origin["maven"] for origin in inputs if "maven" in origin},
    )


def sources(request: Request) -> dict[str, Path]:
    if request.replay:
        return {path.name: path for path in request.replay.campaign.glob(f"{SOURCES}/*")}
    found = {name: Path(path) for draft in request.cases for name, path in draft.sources.items()}
    playbook = Path(request.variables.invocation.playbook_file)
    is_own = playbook.is_file() and playbook != (collection.folder() / "playbooks" / playbook.name).resolve()
    return found | ({OWN_STUDY: playbook} if request.study and is_own else {})


def named_hosts(request: Request) -> list[str]:
    """Those from which the user's own files and images come."""
    pins = [*request.pins.overrides.values(), *(pin for each in request.entries.values() for pin in each.pins.values())]
    bases = [name for image in request.userlands.values() for name in image.recipe.get("bases", [])]
    places = [*(str(pin.get("url", "")) for pin in pins), *(f"//{registry_of(name)}" for name in bases)]
    return sorted(set(filter(None, (urlsplit(place).hostname for place in places))))


def _settings(variables: Variables, names: list[str]) -> Json:
    return {name: _public(value) for name in sorted(names) if (value := variables.raw(name)) not in (None, [], {})}


def _as_stored(word: str, by_path: dict[Path, str]) -> str:
    return f"{SOURCES}/{by_path.get(values.local_file(word), Path(word).name)}" if is_file_name(word) else word


def _is_sensitive(name: str, variables: Variables) -> bool:
    """Whether it comes from a vault, or from a variable or a lookup that is named as a secret is. A URL is cleaned."""
    given = {name: _without_urls(variables.names[name])}
    everything = dict(variables.names) | given if "{" in repr(given[name]) else given
    behind = {each: everything[each] for each in (name, *mentioned(everything, [name]))}
    lookups = re.findall(r"lookup\(.*?\)", repr(list(behind.values())))
    return any(map(names_a_secret, [*behind, *lookups])) or any(map(_is_from_a_vault, behind.values()))


def _is_from_a_vault(value: object) -> bool:
    if isinstance(value, dict | list):
        return any(map(_is_from_a_vault, value.values() if isinstance(value, dict) else value))
    return type(value).__name__ == "EncryptedString"


def _without_urls(value: Any) -> Any:
    return (
        {key: _without_urls(each) for key, each in value.items() if key != "url"} if isinstance(value, dict) else value
    )


def _public(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {key: public_url(str(each)) if key == "url" else _public(each) for key, each in value.items()}
