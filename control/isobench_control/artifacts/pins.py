"""Pin sets and locks: where each component comes from, and in which version."""

import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import yaml

from isobench_control.config import catalogue
from isobench_control.config.settings import Settings
from isobench_control.config.variables import Json, Variables
from isobench_control.errors import Refusal
from isobench_model.spelling import spelling

_DIGITS = {"sha256": 64, "sha512": 128}
_OVERRIDABLE = ("version", "url", *_DIGITS)
UNSTATED = "unstated_by"  # marks a pin that a study's set takes from `packaged`
_IMAGE_KEYS = {"sha256", "packages", "built"}


@dataclass(frozen=True)
class PinSet:
    name: str | None
    """None for a lock, which leaves nothing for the node to hold."""
    components: dict[str, Json]
    images: dict[str, Json]
    overrides: dict[str, Json]
    releases: dict[str, Json]
    accept_unknown: list[str]

    @classmethod
    def read(cls, settings: Settings, variables: Variables) -> "PinSet":
        sets = _shipped_sets()
        known = sorted({name for content in sets.values() for name in content})
        for setting in ("pin_overrides", "pin_accept_unknown"):
            for component in getattr(settings, setting):
                if component not in known:
                    raise Refusal(f"{setting} has no component {component}. {spelling(component, known)}")
        for study, stated in variables.raw("pin_studies").items():
            sets = sets | {study: {key: pin | {UNSTATED: study} for key, pin in sets["packaged"].items()} | stated}
        common = settings.pin_overrides, shipped_releases(), settings.pin_accept_unknown
        if (name := settings.pin_set.lower()) in sets:
            return cls(name, sets[name], {}, *common)
        if not (path := Path(settings.pin_set).expanduser()).is_file():
            raise Refusal(f"pin_set {settings.pin_set} is neither a set nor a lock. {spelling(settings.pin_set, sets)}")
        lock = _read_lock(path)
        return cls(None, lock["components"], lock["images"], *common)

    def pin(self, key: str, own: Json | None = None) -> Json | None:
        """`key` is a component, or COMPONENT@VARIANT where a variant has its `own` pin. None if it has no pin."""
        component = key.partition("@")[0]
        pin = self.components.get(component)
        if override := own or self.overrides.get(component):
            pin = _overridden(key, pin or {}, override)
        if not pin or not is_release(pin):
            return pin
        release, versions = self._release(component, pin), self.releases.get(component, {}).get("versions", {})
        # A version that the catalogue names is no slip of the user's, and concerns only the platforms that use it.
        if override and not (checksum(release) or release["version"] in versions or component in self.accept_unknown):
            choices = f" isobench knows {', '.join(versions)}." if versions else ""
            raise Refusal(" ".join(unverifiable(component, release)) + choices)
        return release

    def unstated(self, key: str) -> str | None:
        """The study that states no version of this component, if the user has not either."""
        return None if key in self.overrides else self.components.get(key, {}).get(UNSTATED)

    def origin(self, key: str, pin: Json) -> str | None:
        """Where a release's digest came from, if it is one that isobench knows."""
        known = self.releases.get(key.partition("@")[0], {}).get("versions", {}).values()
        return next((release["origin"] for release in known if checksum(pin) in release.items()), None)

    def _release(self, component: str, pin: Json) -> Json:
        release, version = self.releases.get(component, {}), pin.get("version", "own")
        known = release.get("versions", {}).get(version, {})
        makers = known.get("url", release.get("url", "")).format(version=version) if "version" in pin else ""
        if (url := pin.get("url", makers)) and urlsplit(url).scheme not in ("https", "http", "ftp", "file"):
            raise Refusal(f"The url of {component} is {url!r}. For a file on the controller, write file:///PATH.")
        return {"version": version, "url": url, **(_digests(component, pin) or _digests(component, known))}


def shipped_releases() -> dict[str, Json]:
    return {name: each.model_dump() for file in catalogue.files().values() for name, each in file.releases.items()}


def _shipped_sets() -> dict[str, dict[str, Json]]:
    """By set and then by component. A role's catalogue has them the other way round."""
    sets: dict[str, dict[str, Json]] = {}
    for file in catalogue.files().values():
        for component, pins in file.pins.items():
            for name, pin in pins.items():
                sets.setdefault(name, {})[component] = pin
    return sets


def unverifiable(component: str, pin: Json) -> tuple[str, str]:
    """The cause and the remedy."""
    name, unknown = f"{component} {pin['version']}", f"No digest is known for {component} {pin['version']}"
    if not pin["url"]:
        return f"{unknown}, and no download.", f"Build {name}, and give the file's sha256 in pin_overrides."
    remedy = f"Give its sha256 in pin_overrides, or trust its first download with pin_accept_unknown={component}."
    return f"{unknown}, so it cannot be verified.", remedy


def is_release(pin: Json) -> bool:
    return not pin.keys() & {"package", "system", "within"}


def describe(pin: Json | None) -> str:
    if pin is None:
        return "no pin"
    if is_release(pin):
        return f"release {pin['version']}, {public_url(pin['url']) or 'with no download'}"
    if "package" in pin:
        source = f"Debian {pin['suite']}" if "suite" in pin else "the node's distribution"
        version = pin.get("version", "at the version that the node first gets")
        return f"the package {pin['package']} of {source}, {version}, verified by apt"
    return f"part of {pin['within']}" if "within" in pin else "the node's own"


def checksum(pin: Json) -> tuple[str, str] | None:
    """A release's algorithm and digest, if it has one."""
    return next(((algorithm, pin[algorithm]) for algorithm in _DIGITS if algorithm in pin), None)


def _digests(component: str, pin: Json) -> dict[str, str]:
    found = {name: str(pin[name]).strip().lower().removeprefix(f"{name}:") for name in _DIGITS if name in pin}
    for name, digest in found.items():
        if not re.fullmatch(f"[0-9a-f]{{{_DIGITS[name]}}}", digest):
            raise Refusal(f"The {name} of {component} is {digest!r}; it must be {_DIGITS[name]} hexadecimal digits.")
    return found


def public_url(url: str) -> str:
    """Without a password or a signed query, since locks are published."""
    parts = urlsplit(url)
    return parts._replace(netloc=parts.netloc.rpartition("@")[2], query="", fragment="").geturl()


def _overridden(key: str, pin: Json, override: Json) -> Json:
    for name, value in override.items():
        if name not in _OVERRIDABLE:
            raise Refusal(f"The pin of {key} has no key {name}. {spelling(name, _OVERRIDABLE)}")
        if not isinstance(value, str):
            raise Refusal(f"The {name} of {key} was read as {value!r}, not as text. Put it in quotes.")
    if is_release(pin) and set(override) == {"url"}:  # a mirror of the same file
        return pin | override
    if "package" in pin and set(override) == {"version"}:
        return {name: pin[name] for name in ("package", "suite", "instead", "conflicts") if name in pin} | override
    return override  # another file, which must not pass for the set's version


def _read_lock(path: Path) -> Json:
    try:
        # Every scalar stays text, so that version 1.10 is not read as 1.1.
        lock = yaml.load(path.read_bytes(), yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise Refusal(f"pin_set {path} is not valid YAML: {error}") from error
    for section in ("components", "images"):
        entries = lock.get(section) if isinstance(lock, dict) else None
        if not isinstance(entries, dict) or not all(isinstance(entry, dict) for entry in entries.values()):
            raise Refusal(f"pin_set {path} is no lock: it needs a mapping of {section}.")
    for name, image in lock["images"].items():
        if absent := _IMAGE_KEYS - set(image):
            raise Refusal(f"pin_set {path}: the image {name} has no {', '.join(sorted(absent))}.")
    return dict(lock)
