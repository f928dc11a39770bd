"""The platforms and variants: those in the roles' catalogue files, and the users' `platform_*` variables."""

import contextlib
import re
from functools import cache, partial
from typing import get_args

from isobench.interface.inputs import InputError
from isobench.interface.models import validated
from isobench_control.config import additions, collection, values
from isobench_control.config.entries import Catalogue, Declared, Family, KnownLimit
from isobench_control.config.entries import Entry as Entry
from isobench_control.config.variables import Json, Variables, checked
from isobench_control.errors import Refusal
from isobench_model.spelling import spelling

PREFIX = "platform_"
NATIVE = "native"


@cache
def files() -> dict[str, Catalogue]:
    """By role."""
    paths = sorted(collection.roles_folder().glob("*/meta/catalogue.yml"))
    return {path.parents[1].name: validated(Catalogue, collection.read(path), str(path)) for path in paths}


@cache
def shipped_variables() -> dict[str, Json]:
    """Every shipped entry, as the variable `platform_NAME`. They lie under all of a play's own variables."""
    return {name: entry for file in files().values() for name, entry in (file.model_extra or {}).items()}


@cache
def base_platforms() -> dict[str, str]:
    """Each platform that is no variant, with its role."""
    roles = {name.removeprefix(PREFIX): role for role, file in files().items() for name in file.model_extra or ()}
    return {name: role for name, role in roles.items() if not any(name.startswith(f"{other}_") for other in roles)}


@cache
def families() -> dict[str, list[str]]:
    family_of = {name: shipped_variables()[PREFIX + name].get("family") for name in base_platforms()}
    return {family: [name for name in family_of if family_of[name] == family] for family in get_args(Family)}


def default_platforms() -> list[str]:
    return [NATIVE, *(platform for family in families().values() for platform in family)]


def known_limits() -> list[KnownLimit]:
    return [limit for file in files().values() for limit in file.limits]


def base_platform(word: str) -> str | None:
    """The platform that this word is, or is a variant of."""
    return next((name for name in base_platforms() if re.fullmatch(rf"{name}(_\w+)?", word, re.ASCII)), None)


def names(variables: Variables) -> list[str]:
    words = {name.removeprefix(PREFIX) for name in (*shipped_variables(), *variables.names) if name.startswith(PREFIX)}
    return sorted(word for word in words if base_platform(word) or _own_platform(word, variables))


def definitions(name: str, variables: Variables) -> list[str]:
    """The words of the platform and the variant that make up this entry."""
    return list(dict.fromkeys([_own_platform(name, variables) or base_platform(name) or name, name]))


def entry(name: str, variables: Variables) -> Entry:
    if name not in names(variables):
        if PREFIX + name in variables.names:
            raise Refusal(f"{PREFIX}{name} is no variant of a platform, so it needs a driver, such as `driver: oci`.")
        raise Refusal(f"There is no platform or variant {name}. {spelling(name, names(variables))}")
    platform = definitions(name, variables)[0]
    base, own = _declared(platform, variables), _declared(name, variables)
    if not base.driver:
        raise Refusal(
            f"Your variable {PREFIX}{platform} replaces the whole platform, and names no driver."
            f" To change a part of it, define a variant such as {PREFIX}{platform}_mine."
        )
    if platform not in base_platforms():
        base = _on_its_driver(platform, base)
        own = base if name == platform else own
    stated = base.model_dump(exclude_unset=True) | own.model_dump(exclude_unset=True)
    options = _options(name, base, own, switched_off=variables.validation.get("switched_off", {}).get(name, []))
    found = Entry(name=name, **({"role": base_platforms().get(platform)} | stated | {"options": options}))
    _refuse_unknown(name, "component", found.pins, list(found.components))
    return additions.applied(found, platform)


@cache
def _by_driver() -> dict[str, Json]:
    """What a user's own platform starts from, by each word that it may give as its driver."""
    shipped = {name: shipped_variables()[PREFIX + name] | {"role": role} for name, role in base_platforms().items()}
    found = {each["driver"]: each for each in shipped.values()} | shipped
    for role, file in files().items():
        found |= {name: each.model_dump(exclude_unset=True) | {"role": role} for name, each in file.drivers.items()}
    return found


def _own_platform(word: str, variables: Variables) -> str | None:
    """The user's platform that this word is, or is a variant of. Others' variables may start with platform_ too."""
    parts = word.split("_") if re.fullmatch(r"[a-z]\w*", word, re.ASCII | re.IGNORECASE) else []
    for name in ("_".join(parts[:count]) for count in range(len(parts), 0, -1)):
        if PREFIX + name in variables.names and PREFIX + name not in shipped_variables() and name not in families():
            with contextlib.suppress(Refusal):
                driver = given.get("driver") if isinstance(given := variables.raw(PREFIX + name), dict) else None
                if driver and (
                    not base_platform(name) or any(str(driver) in file.drivers for file in files().values())
                ):
                    return name
    return None


def _on_its_driver(platform: str, own: Declared) -> Declared:
    driver = checked(f"{PREFIX}{platform}'s driver", own.driver, partial(values.choice, choices=sorted(_by_driver())))
    start = Declared.model_validate(_by_driver()[driver] | {"family": None, "system_variant": None})
    stated = own.model_dump(exclude_unset=True) | {
        "driver": start.driver,
        "options": _options(platform, start, own, []),
    }
    return Declared.model_validate(start.model_dump(exclude_unset=True) | stated)


def _declared(name: str, variables: Variables) -> Declared:
    variable = PREFIX + name
    given = variables.raw(variable) if variable in variables.names else shipped_variables()[variable]
    try:
        return validated(Declared, given, variable)
    except InputError as error:
        raise Refusal(str(error)) from None


def _options(name: str, base: Declared, own: Declared, switched_off: list[str]) -> Json:
    """`switched_off` are the options that a validation's baseline ran without."""
    _refuse_unknown(name, "option", own.options, list(base.options))
    options = base.options | own.options
    for key in (key for key, default in base.options.items() if isinstance(default, bool)):
        options[key] = checked(f"{PREFIX}{name}'s {key}", options[key], values.switch)
    if "vhost" in options and str(options["vhost"]).lower() != "auto":
        options["vhost"] = checked(f"{PREFIX}{name}'s vhost, unless it is auto,", options["vhost"], values.switch)
    elif "vhost" in options:
        options["vhost"] = "auto"
    options |= {key: False for key in switched_off if key in options}
    for key, choices in base.choices.items():
        options[key] = checked(f"{PREFIX}{name}'s {key}", options[key], partial(values.choice, choices=choices))
    return options


def _refuse_unknown(name: str, kind: str, given: Json, known: list[str]) -> None:
    for key in given:
        if key not in known:
            raise Refusal(f"{PREFIX}{name} has no {kind} {key}. {spelling(key, known)}")
