"""What a manifest says of an experiment's machines."""

import re
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from isobench.errors import InputError
from isobench.input_files import read_text

_NAMESPACES = {
    "": "http://www.geni.net/resources/rspec/3",
    "emulab": "http://www.protogeni.net/resources/rspec/ext/emulab/1",
}
_UNFINISHED = ("no element found", "unclosed token", "unclosed CDATA")
_SWITCH_TYPES = ("dell-s", "mlnx-sn")
# Ansible takes an inventory's text for templates, and hands some of it to ssh.
_WORD, _PATH = r"\w[\w.-]*", r"(/[\w.+@-]+)+/?"


@dataclass(frozen=True)
class Login:
    host: str
    port: int


@dataclass(frozen=True)
class Interface:
    name: str
    mac: str | None
    address: str | None


@dataclass(frozen=True)
class Machine:
    name: str
    hardware_type: str | None
    logins: dict[str, Login]
    """By user: every member of the project has one."""
    interfaces: list[Interface]
    scratch: str | None


@dataclass(frozen=True)
class Manifest:
    machines: list[Machine]
    skipped: dict[str, str]
    """What is no host, with the reason."""
    links: list[set[str]]
    """The names of the interfaces on each."""
    experiment: str


def read_manifest(path: Path) -> Manifest:
    root = _root(path)
    machines: list[Machine] = []
    skipped: dict[str, str] = {}
    try:
        for node in root.iterfind("node", _NAMESPACES):
            name = _text(node, "client_id", _WORD)
            if name is None or name in skipped or any(name == machine.name for machine in machines):
                raise InputError(f"two nodes are named {name}" if name else "a node has no client_id")
            if reason := _why_no_host(node):
                skipped[name] = reason
            else:
                machines.append(_machine(name, node))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    if not machines:
        raise InputError(
            f"{path}: not the manifest of a running experiment, as no machine in it has a login."
            " A profile's request has none; save the Manifest tab once the experiment is ready"
        )
    links = [
        {each.get("client_id", "") for each in link.iterfind("interface_ref", _NAMESPACES)}
        for link in root.iterfind("link", _NAMESPACES)
    ]
    portal = root.find("emulab:portal", _NAMESPACES)
    return Manifest(machines, skipped, links, "" if portal is None else portal.get("experiment", ""))


def _root(path: Path) -> Element:
    text = read_text(path).strip()
    if not text.startswith("<"):
        raise InputError(f"{path}: not a manifest, as it {'does not start as XML' if text else 'is empty'}")
    try:
        root: Element = ElementTree.fromstring(text)
    except DefusedXmlException:
        raise InputError(f"{path}: declares XML entities, which no manifest does") from None
    except ParseError as error:
        cause = "the manifest is cut off" if str(error).startswith(_UNFINISHED) else "not a manifest: broken XML"
        raise InputError(f"{path}: {cause} ({error})") from None
    if root.tag != f"{{{_NAMESPACES['']}}}rspec":
        raise InputError(f"{path}: not a manifest: its outer element is {root.tag[:100]}, not a version 3 rspec")
    return root


def _why_no_host(node: Element) -> str | None:
    kind, sliver = _hardware_type(node) or "", node.find("sliver_type", _NAMESPACES)
    if kind == "blockstore" or (sliver is not None and sliver.get("name") == "emulab-blockstore"):
        return "it is a dataset"
    macs = {each.get("mac_address") for each in node.iterfind("interface", _NAMESPACES)}
    if kind.startswith(_SWITCH_TYPES) or macs == {"0" * 12}:
        return "it is a switch"
    if node.find("services/login", _NAMESPACES) is None:
        return "it has no login here; another cluster's manifest may hold it"
    return None


def _machine(name: str, node: Element) -> Machine:
    logins = {}
    for login in node.iterfind("services/login", _NAMESPACES):
        if not (host := _text(login, "hostname", _WORD)):
            raise InputError(f"a login of {name} has no hostname")
        logins[_text(login, "username", _WORD) or ""] = Login(host, int(_text(login, "port", r"\d{1,5}") or 22))
    interfaces = []
    for each in node.iterfind("interface", _NAMESPACES):
        digits = (_text(each, "mac_address", r"([0-9a-fA-F]{2}:?){6}") or "").replace(":", "").lower()
        addresses = (ip for ip in each.iterfind("ip", _NAMESPACES) if ip.get("type", "ipv4").lower() == "ipv4")
        address = _text(next(addresses, None), "address", r"\d+(\.\d+){3}")
        interfaces.append(Interface(each.get("client_id", ""), ":".join(re.findall("..", digits)) or None, address))
    stores = (each for each in node.iterfind("emulab:blockstore", _NAMESPACES) if each.get("class") == "local")
    scratch = next((each for each in stores if each.get("readonly") != "true" and each.get("mountpoint")), None)
    return Machine(name, _hardware_type(node), logins, interfaces, _text(scratch, "mountpoint", _PATH))


def _hardware_type(node: Element) -> str | None:
    """What was granted, or else what was asked for."""
    granted = _text(node.find("emulab:vnode", _NAMESPACES), "hardware_type", _WORD)
    return granted or _text(node.find("hardware_type", _NAMESPACES), "name", _WORD)


def _text(element: Element | None, attribute: str, pattern: str) -> str | None:
    text = "" if element is None else element.get(attribute, "").strip()
    if text and not re.fullmatch(pattern, text, re.ASCII):
        raise InputError(f"{text[:80]!r} cannot be a {attribute}")
    return text or None
