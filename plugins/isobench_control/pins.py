"""Pin sets and locks: where each component comes from, and in which version."""

import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import yaml

from isobench_control.errors import Refusal, spelling
from isobench_control.settings import Settings
from isobench_control.variables import Json, Variables

_DIGITS = {"sha256": 64, "sha512": 128}
_OVERRIDABLE = ("version", "url", *_DIGITS)
_IMAGE_KEYS = {"sha256", "packages", "built"}


@dataclass(frozen=True)
class PinSet:
    name: str | None
    """None for a lock, which leaves nothing for the node to hold."""
    components: dict[str, Json]
    images: dict[str, Json]
    overrides: dict[str, Json]
    releases: dict[str, Json]

    @classmethod
    def read(cls, settings: Settings, variables: Variables) -> "PinSet":
        sets, releases = variables.raw("pin_sets"), variables.raw("pin_releases")
        known = sorted({name for content in sets.values() for name in content})
        for component in settings.pin_overrides:
            if component not in known:
                raise Refusal(f"pin_overrides has no component {component}. {spelling(component, known)}")
        if settings.pin_set in sets:
            return cls(settings.pin_set, sets[settings.pin_set], {}, settings.pin_overrides, releases)
        if not (path := Path(settings.pin_set).expanduser()).is_file():
            raise Refusal(f"pin_set {settings.pin_set} is neither a set nor a lock. {spelling(settings.pin_set, sets)}")
        lock = _read_lock(path)
        return cls(None, lock["components"], lock["images"], settings.pin_overrides, releases)

    def pin(self, key: str, own: Json | None = None) -> Json | None:
        """`key` is a component, or COMPONENT@VARIANT where a variant has its `own` pin. None if it has no pin."""
        component = key.partition("@")[0]
        pin = self.components.get(component)
        if override := own or self.overrides.get(component):
            pin = _overridden(key, pin or {}, override)
        return self._release(component, pin) if pin and is_release(pin) else pin

    def origin(self, key: str, pin: Json) -> str | None:
        """Where a release's digest came from, if it is one that isobench knows."""
        algorithm, digest = checksum(pin)
        known = self.releases.get(key.partition("@")[0], {}).get("versions", {}).values()
        return next((release["origin"] for release in known if release.get(algorithm) == digest), None)

    def _release(self, component: str, pin: Json) -> Json:
        release = self.releases.get(component, {})
        versions, version = release.get("versions", {}), pin.get("version", "own")
        known = versions.get(version, {})
        digests = _digests(component, pin) or _digests(component, known)
        if not digests:
            raise Refusal(
                f"No digest is known for {component} {version}, so it cannot be verified. Give its sha256 beside its"
                f" version{', or choose from ' + ', '.join(versions) if versions else ''}."
            )
        makers = known.get("url", release.get("url", "")).format(version=version) if "version" in pin else ""
        if (url := pin.get("url") or makers) and urlsplit(url).scheme not in ("https", "http", "ftp", "file"):
            raise Refusal(f"The url of {component} is {url!r}. For a file on the controller, write file:///PATH.")
        return {"version": version, "url": url, **digests}


def is_release(pin: Json) -> bool:
    return not pin.keys() & {"package", "system", "within"}


def describe(pin: Json | None) -> str:
    if pin is None:
        return "no pin"
    if is_release(pin):
        return f"release {pin['version']}, {public_url(pin['url']) or 'from the cache alone'}"
    if "package" in pin:
        source = f"Debian {pin['suite']}" if "suite" in pin else "the node's distribution"
        version = pin.get("version", "at the version that the node first gets")
        return f"the package {pin['package']} of {source}, {version}, verified by apt"
    return f"part of {pin['within']}" if "within" in pin else "the node's own"


def checksum(pin: Json) -> tuple[str, str]:
    """A release's algorithm and digest."""
    return next((algorithm, pin[algorithm]) for algorithm in _DIGITS if algorithm in pin)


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
