"""Decides, before anything is downloaded, which platforms run on a node and what they need."""

from dataclasses import dataclass, field
from pathlib import Path

from isobench_control.artifacts import pin_limits
from isobench_control.artifacts.cache import file_name
from isobench_control.artifacts.components import Component, Resolver
from isobench_control.artifacts.pins import PinSet, public_url
from isobench_control.artifacts.recipes import GUEST_KERNEL, Image
from isobench_control.config.catalogue import Entry, known_limits
from isobench_control.config.variables import Json
from isobench_control.errors import AbsentPlatforms, Refusal, Unavailable
from isobench_control.planning import cases, feasibility, forecast, peers, placement, storage, tuning
from isobench_control.planning.request import DECOMPRESSORS, DISK_TOOLS, NETWORK_TOOLS, Request
from isobench_runner.host.nodelock import busy_message

MOST_TRIALS = 1_000_000


@dataclass
class State:
    sandbox: Json
    provenance: Json
    cases: list[Json] = field(default_factory=list)
    peer: Json | None = None
    tuning: dict[str, str] = field(default_factory=dict)
    advice: dict[str, str] = field(default_factory=dict)
    disk_device: str | None = None
    disk_bytes: int = 0
    observing: Json = field(default_factory=dict)
    platforms: dict[str, Json] = field(default_factory=dict)
    left_out: dict[str, Json] = field(default_factory=dict)
    named: dict[str, list[str]] = field(default_factory=dict)
    stand_ins: dict[str, str] = field(default_factory=dict)
    study: Json = field(default_factory=dict)
    wants: dict[str, list[Json]] = field(default_factory=dict)
    """What is yet to be installed, by the role that installs it."""
    tried: dict[str, str] = field(default_factory=dict)
    roles: list[str] = field(default_factory=list)
    images: dict[str, str] = field(default_factory=dict)
    userlands: list[Json] = field(default_factory=list)
    lock: Json = field(default_factory=lambda: {"components": {}, "images": {}})
    to_hold: Json | None = None
    """The node's lock for this pin set, if it has to change."""

    def want(self, role: str, component: Component) -> None:
        if not component.want:
            return
        self.want(role, Component(want=component.want.get("source")))
        for other in self.wants.setdefault(role, []):
            if other | {"programs": None} == component.want | {"programs": None}:
                if "programs" in other:
                    other["programs"] = list(dict.fromkeys(other["programs"] + component.want["programs"]))
                return
        self.wants[role].append(component.want)


def resolve(request: Request, node: Json, only_looking: bool = False) -> State:
    settings, is_busy = request.settings, node["holder"] is not None
    if is_busy and not only_looking and node["holder"].get("campaign", "") != settings.campaign_name:
        raise Refusal(busy_message(node["holder"]))
    if settings.campaign_reset == "reboot" and _is_the_controller(node):
        raise Refusal("campaign_reset=reboot would reboot the controller too. Run from another machine.")
    wanted = request.tuning.on(node)
    node = tuning.as_tuned(node, wanted)
    study, wish = {}, request.wishes[0]
    if request.study:
        request, impossible = feasibility.narrow(request, node)
        study, wish = {"name": request.study["name"], "left_out": impossible}, placement.fitted(wish, node)
    if request.gcov_kernel:
        _check_gcov_kernel(request, node)
    resolver = Resolver(settings, request.pins, node, request.archive, request.started)
    state = State(placement.place(wish, node), node["provenance"], named=request.named, study=study)
    state.stand_ins, state.tried = request.study.get("stand_ins", {}), node["tried"]
    state.cases = [cases.complete(draft, node, state.sandbox) for draft in request.cases]
    state.peer = request.peer and peers.on_node(request.peer, node, state.cases, state.sandbox)
    state.tuning = request.tuning.settle_interrupts(wanted, _sandbox_cpus(state), node)
    state.advice, state.disk_device = tuning.advice(node, wanted), node["disk_device"]
    state.provenance["tuning"] = tuning.values_in_force(node, state.tuning)
    for name, entry in request.entries.items():
        try:
            _add_platform(state, request, request.as_installed(entry, node), node, resolver)
        except Unavailable as unavailable:
            leave_out(state, name, *unavailable.args)
    require_platforms(state)
    if (trials := forecast.block_size(state.platforms, state.cases) * settings.campaign_repetitions) > MOST_TRIALS:
        raise Refusal(f"The campaign has {trials:,} trials; the limit is {MOST_TRIALS:,}. Split it.")
    try:
        for name, image in request.userlands.items():
            component = _add_image(state, "rootfs", name, image, resolver)
            state.userlands.append({"path": component.entry.get("path"), "files": component.entry.get("files", [])})
        for tools in filter(None, (request.tools, request.gcov_kernel)):
            _add_image(state, "rootfs", tools.name, tools, resolver)
            state.observing = request.observing | {"cpus": placement.client_cpus(state.sandbox, node)}
    except Unavailable as unavailable:
        raise Refusal(" ".join(unavailable.args)) from None
    # Even in check mode they would load a busy node, with apt and with a survey after each.
    state.roles = [] if is_busy and only_looking else ["rootfs", *dict.fromkeys(state.roles)]
    state.disk_bytes = forecast.disk_bytes(state.cases, state.sandbox, state.platforms, GUEST_KERNEL in state.images)
    storage.check(settings, node, state.disk_bytes, sum(not path for path in state.images.values()))
    state.to_hold = to_hold(request.pins, state.lock, node)
    return state


def leave_out(state: State, name: str, cause: str, remedy: str) -> None:
    state.platforms.pop(name, None)
    state.left_out[name] = {"cause": cause, "remedy": remedy}


def settle_stand_ins(state: State) -> None:
    """A stand-in is installed with its variant, since only a first sandbox may show that it is needed."""
    for variant, stand_in in state.stand_ins.items():
        if variant in state.platforms:
            state.platforms.pop(stand_in, None)
            state.left_out.pop(stand_in, None)


def require_platforms(state: State) -> None:
    unmet = {word: names for word, names in state.named.items() if state.left_out.keys() >= set(names)}
    if absent := {word: " ".join(state.left_out[names[0]].values()).strip() for word, names in unmet.items()}:
        raise AbsentPlatforms(absent)
    if not state.platforms and (state.cases or not state.study):
        reasons = (f"\n{name}: {why['cause']} {why['remedy']}" for name, why in state.left_out.items())
        raise Refusal(f"None of the selected platforms can run on this node.{''.join(reasons)}")


def _add_platform(state: State, request: Request, entry: Entry, node: Json, resolver: Resolver) -> None:
    options, unsupported, image = dict(entry.options), request.unsupported(entry, node), request.guest_image(entry)
    if unsupported and len(unsupported) == len(request.cases) and not request.study:
        benchmarks = ", ".join(dict.fromkeys(case["benchmark"] for case in request.cases))
        raise Unavailable(f"{benchmarks} is not supported. {' '.join(dict.fromkeys(unsupported.values()))}", "")
    if options.get("accelerator") == "auto":
        options["accelerator"] = "tcg" if "kvm" in node["missing"] else "kvm"
    if options.get("vhost") == "auto":
        options["vhost"] = options["accelerator"] == "kvm" and "vhost_net" not in node["missing"]
    for need in request.needs(entry):
        if need in node["missing"]:
            raise Unavailable(node["missing"][need]["cause"], node["missing"][need]["remedy"])
    pins = resolver.pins_of(entry)
    versions = resolver.versions(entry, pins)
    pin_limits.check(known_limits(), options | versions | _conditions(node, image))
    components = resolver.components(entry, pins)
    if image:
        role = GUEST_KERNEL if image.name == GUEST_KERNEL else entry.role
        _add_image(state, role, image.name, image, resolver)
        state.roles.append(role)
    if image and image.release:
        state.lock["components"]["linux"] = image.release | {"url": public_url(image.release["url"])}
    makes_disks = entry.guest or "kvm" in entry.needs or any("conditions" in case for case in request.cases)
    tools = [tool for tool, needed in {DISK_TOOLS: makes_disks, NETWORK_TOOLS: request.network}.items() if needed]
    for tool in [*decompressors(components, node), *_missing_packages(tools, node)]:
        state.want("rootfs", tool)
    for key, component in components.items():
        state.want(entry.role, component)
        state.lock["components"][key] = component.lock
    state.roles += [entry.role] if components else []
    state.platforms[entry.name] = {
        "driver": entry.driver,
        "options": options,
        "programs": {
            program: path for component in components.values() for program, path in component.programs.items()
        },
        "versions": versions,
        "unsupported": unsupported,
        "emulated": node["emulated"] or options.get("accelerator") == "tcg",
    }


def decompressors(components: dict[str, Component], node: Json) -> list[Component]:
    """The packages that the node lacks to unpack these components' files."""
    files = [file_name(component.want.get("url", "")) for component in components.values() if component.want]
    needed = [tool for suffix, tool in DECOMPRESSORS.items() if any(name.endswith(suffix) for name in files)]
    return _missing_packages(needed, node)


def _missing_packages(names: list[str], node: Json) -> list[Component]:
    return [Component(want={"kind": "package", "name": name}) for name in names if name not in node["packages"]]


def _conditions(node: Json, image: Image | None) -> Json:
    provenance = node["provenance"]
    kernel = {"guest_kernel": image.made_from or "packaged"} if image and image.name == GUEST_KERNEL else {}
    return kernel | {
        "cgroups": provenance["system"]["cgroups"],
        "host_kernel": provenance["kernel"]["release"],
        "test_disk": provenance["test_disk"]["filesystem"],
    }


def _add_image(state: State, role: str, use: str, image: Image, resolver: Resolver) -> Component:
    component = resolver.image(image)
    state.want(role, component)
    state.lock["images"][image.name] = component.lock
    state.images[use] = component.entry.get("path", "")
    return component


def _check_gcov_kernel(request: Request, node: Json) -> None:
    if request.settings.campaign_reset == "reboot":
        raise Refusal("campaign_reset=reboot would leave the gcov kernel, which is booted once. Set it to caches.")
    release = node["provenance"]["kernel"]["release"]
    if not request.will_boot and not request.runs_gcov_kernel(node):
        raise Refusal(
            f"Coverage needs isobench's gcov kernel, and the node runs {release}."
            " To build it and boot it once, run playbooks/coverage.yml with coverage_reboot=true."
        )
    if request.will_boot and _is_the_controller(node):
        raise Refusal("coverage_reboot=true would reboot the controller too. Run from another machine.")


def _is_the_controller(node: Json) -> bool:
    own = Path("/proc/sys/kernel/random/boot_id")
    return own.exists() and own.read_text() == node["boot_id"]


def _sandbox_cpus(state: State) -> set[int]:
    sandboxes = [case.get("sandbox", state.sandbox) for case in state.cases]
    return {cpu for each in sandboxes for cpu in placement.taken(each)}


def to_hold(pins: PinSet, lock: Json, node: Json) -> Json | None:
    """A release is exact in its pin, and an override lasts only as long as it is given, so neither is held."""
    if pins.name is None:
        return None
    held = node["held"].get(pins.name, {})
    floating = {key: pin for key, pin in lock["components"].items() if "package" in pin and key not in pins.overrides}
    components = held.get("components", {}) | {key: pin for key, pin in floating.items() if "@" not in key}
    wanted = {"components": components, "images": held.get("images", {}) | lock["images"]}
    return wanted if wanted != held else None
