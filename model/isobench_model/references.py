"""The names of container images, as skopeo reads them."""

import re


def registry_of(name: str) -> str:
    """Empty for a name that leaves it to the client."""
    first, slash, _ = name.partition("/")
    return first if slash and (first == "localhost" or re.search(r"[.:]", first)) else ""


def is_loopback(registry: str) -> bool:
    return bool(re.fullmatch(r"(localhost|127(\.\d+){3}|\[::1\])(:\d+)?", registry))


def repository_of(name: str) -> str:
    """Without its tag and its digest."""
    return re.sub(r"(:[^:/@]+)?(@.*)?$", "", name, count=1)
