"""What the user has asked for, checked as far as it can be without the node."""

from dataclasses import replace

from isobench_control.artifacts import node_tools, recipes
from isobench_control.artifacts.pins import Pin, PinSet
from isobench_control.artifacts.recipes import Image
from isobench_control.config import catalogue, play_state, sandboxes, values
from isobench_control.config.catalogue import Entry
from isobench_control.config.policy import current_policy
from isobench_control.config.selection import read_selection
from isobench_control.config.settings import Settings
from isobench_control.config.variables import Json, Variables
from isobench_control.errors import Refusal
from isobench_control.node import Node
from isobench_control.planning import huge_pages, one_at_a_time, peers, tenants, tuning
from isobench_control.planning.baselines import like
from isobench_control.planning.replays import Replay
from isobench_control.workloads import calibration, observers, setting_names, studies
from isobench_control.workloads.draft_record import Draft, declared
from isobench_model.plan import AGENT_IMAGE, TOOLS_IMAGE, KernelKind, case_key

_EVERY_PLATFORM_NEEDS = ("mounts", "cgroups")


class Request:
    def __init__(self, variables: Variables, cases: list[Draft] | None = None) -> None:
        self.variables = variables
        if "play" not in (variables.raw(play_state.PREFLIGHT) or {}):  # a condition of the user's has skipped it
            setting_names.refuse_unknown(variables)
        self.settings = Settings.read(variables)
        if variables.optional("testbed_sysroot", str):
            raise Refusal(f"testbed_sysroot is only for {variables.playbook('placement')}. Leave it out here.")
        self.pins = PinSet.read(self.settings, variables)
        selection = read_selection(variables)
        policy = current_policy(variables)
        required, further = (policy.required, policy.further) if policy else ([], [])
        self.study = study = studies.current(variables)
        self.replay = replay = Replay.current(variables)
        self.cases = (replay.drafts() if replay else declared(variables, play_state.CASES)) if cases is None else cases
        self.set_aside = declared(variables, play_state.SET_ASIDE) if cases is None else []
        """A study's cases that its other campaign runs."""
        self.named: dict[str, list[str]] = {name: [name] for name in [*selection.named, *required]}
        """By word, the platforms of which one must run."""
        platforms = [*selection.platforms, *required, *further]
        if study:
            platforms = [name for draft in self.cases for name in study.experiment_of(draft).platforms]
            asked = {word: [name for name in names if name in platforms] for word, names in study.required.items()}
            self.named = {word: names for word, names in asked.items() if names}
        self.playbook = variables.playbook
        for word in () if replay else selection.words:
            if not study or word not in study.names:
                catalogue.entry(word, variables)
        if replay:
            self.entries = {name: replay.entry(name, variables) for name in replay.selected(selection)}
        else:
            self.entries = {name: catalogue.entry(name, variables) for name in dict.fromkeys(platforms)}
        self._system_variants = {
            name: catalogue.entry(entry.system_variant, variables).model_copy(update={"name": name})
            for name, entry in self.entries.items()
            if entry.system_variant and name == catalogue.base_platform(name)
        }
        self.sandboxes = [policy.sandbox] if policy and policy.sandbox else sandboxes.requested(variables)
        self.sandboxes = [like(replay.plan.sandbox, replay.plan)] if replay else self.sandboxes
        self.tuning = tuning.Wishes(variables)
        self.peer = peers.choose(self.settings, variables, self.cases)
        self.network = bool(policy) or any(case.network for case in self.cases)
        entries = self.entries.values()
        # What one platform needs, all get, so that they still share one userland.
        extras = [package for entry in entries for package in entry.packages]
        if replay:
            self.userlands = replay.userlands(variables.raw("image_userland"))
        else:
            self.userlands = recipes.userlands(self.cases, extras, self.settings, variables)
        if policy and not any(name.startswith("userland") for name in self.userlands):
            # A validation's own checks are scripts, which a container image need not be able to run.
            self.userlands["userland"] = Image("userland", variables.raw("image_userland") | {"packages": extras})
        self.agent = Image(AGENT_IMAGE, variables.raw("image_agent"))
        self.observing = replay.plan.observing if replay else observers.settings(self.cases, variables)
        if self.study and cases is None:
            studies.check_metrics(self.study, self.cases, self.observing.profile_rules or [])
        self._observers_need = observers.needs(self.cases)
        needs_tools = observers.need_tools_image(self.cases)
        self.tools = Image(TOOLS_IMAGE, variables.raw("image_observers")) if needs_tools else None
        self.gcov_kernel = recipes.gcov_kernel(variables) if "coverage" in observers.watching(self.cases) else None
        only_looking = variables.raw("ansible_check_mode") and variables.read("coverage_reboot", values.switch)
        self.will_boot = play_state.BOOTS_GCOV in variables.names or bool(only_looking)
        self._shared_kernels: dict[KernelKind, Image] = {
            "general": recipes.guest_kernel(self.settings, self.pins, variables),
            "minimal": recipes.minimal_kernel(variables),
        }
        self._kernels = {each.name: self._kernels_of(each) for each in entries if each.guest and not each.image}
        if replay:
            # With another pin_set, the runtimes are that set's, and what runs in them is still the packed.
            own = {each.name: replay.lock.images[each.name] for each in self.recorded_images()}
            self.pins = replace(self.pins, images=self.pins.images | own)
        self._own_images = {entry.image: variables.raw(f"image_{entry.image}") for entry in entries if entry.image}
        if self.set_aside:
            self.only(self.set_aside)  # so that their settings are not refused only after this campaign

    def only(self, cases: list[Draft]) -> "Request":
        return Request(self.variables, cases)

    def _kernels_of(self, entry: Entry) -> dict[KernelKind, Image]:
        """A variant that has a kernel of its own boots that one in every case."""
        if self.replay:
            return self.replay.guest_kernels(entry.name, self.variables.raw("image_guest_kernel"))
        if entry.kernel:
            return dict.fromkeys(
                self._shared_kernels, recipes.guest_kernel(self.settings, self.pins, self.variables, entry)
            )
        return self._shared_kernels

    def recorded_images(self) -> list[Image]:
        """Those that the user's settings and files decide."""
        kinds = dict.fromkeys(case.guest_kernel for case in self.cases)
        return [*self.userlands.values(), *(kernels[kind] for kernels in self._kernels.values() for kind in kinds)]

    def runs_gcov_kernel(self, node: Node) -> bool:
        """Whether the node has booted the one that is asked for."""
        name = self.gcov_kernel and self.gcov_kernel.recipe["config"]["CONFIG_LOCALVERSION"].strip('"')
        return bool(name and node.kernel.endswith(name))

    def as_installed(self, entry: Entry, node: Node) -> Entry:
        def is_there(each: Entry) -> bool:
            own = (names for key, names in each.components.items() if (self.pins.pin(key) or Pin()).system)
            return all(name in node.programs.system for names in own for name in names)

        variant = self._system_variants.get(entry.name)
        return variant if variant and not is_there(entry) and is_there(variant) else entry

    def own_image(self, entry: Entry) -> Image | None:
        """Of a guest that boots no Linux."""
        return Image(entry.image, self._own_images[entry.image]) if entry.image else None

    def guest_kernels(self, entry: Entry, unsupported: dict[str, str]) -> dict[KernelKind, Image]:
        """Only those that its cases boot, since one may take minutes to build. A general one comes first."""
        asked = {case.guest_kernel for case in self.cases if case_key(case.benchmark, case.name) not in unsupported}
        return {
            kind: image for kind, image in self._kernels.get(entry.name, {}).items() if kind in (asked or {"general"})
        }

    def unsupported(self, entry: Entry, node: Node) -> dict[str, str]:
        """The cases that it cannot run there, each with the reason; and with none, those not asked of it."""
        reasons = {}
        for case in self.cases:
            key = case_key(case.benchmark, case.name)
            if self.study and entry.name not in self.study.experiment_of(case).platforms:
                reasons[key] = ""
            elif self.replay and key in (stored := self.replay.plan.platforms[entry.name].unsupported):
                reasons[key] = stored[key]
            elif reason := _why_not(entry, case, node):
                reasons[key] = reason
        return reasons

    def questions(self) -> Json:
        """What to ask the node."""
        entries = [*self.entries.values(), *self._system_variants.values()]
        needs = {need for case in self.cases for need in (*tenants.needs(case), *calibration.needs(case))}
        for entry in entries:
            needs |= {*self.needs(entry), *(["kvm"] if entry.guest else [])}
            needs |= {"vhost_net"} if entry.options.get("vhost") else set()
        return component_questions(entries, self.pins) | {
            "prefix": self.settings.testbed_prefix,
            "disk_dir": self.settings.testbed_disk_dir,
            "disk_device": self.settings.testbed_disk_device,
            "needs": sorted(needs),
        }

    def needs(self, entry: Entry) -> list[str]:
        """The capabilities without which it cannot run."""
        conditional = {
            "kvm": "kvm" in entry.options.values(),
            "cache_drop": self.settings.campaign_reset != "none",
            "reboot": self.settings.campaign_reset == "reboot",
            "namespaces": self.network,
            "tun": self.network and entry.guest,
            "vhost_net": entry.options.get("vhost") is True,
            "huge_pages": entry.options.get("huge_pages"),
        }
        applying = (need for need, applies in conditional.items() if applies)
        return [*_EVERY_PLATFORM_NEEDS, *self._observers_need, *entry.needs, *applying]


def component_questions(entries: list[Entry], pins: PinSet) -> Json:
    """The packages and programs that the node is asked about, to see what it has of these platforms."""
    packages, programs, versions = set(node_tools.PACKAGES), set(), set()
    for component, names in (each for entry in entries for each in entry.components.items()):
        pin = pins.components.get(component, Pin())
        packages |= {pin.package, *pin.instead.values(), *pin.conflicts}
        programs |= set(names)
        versions |= set(names[:1] if pin.system else [])
    return {"packages": sorted(packages - {""}), "programs": sorted(programs), "versions": sorted(versions)}


def _why_not(entry: Entry, case: Draft, node: Node) -> str:
    forced = entry.options.get("force_direct") and case.template.direct_files is not None
    lacking = entry.why_not([feature for feature in case.uses if not (forced and feature == "direct_io")])
    if not lacking and case.sandbox.huge_pages == "always":
        lacking = entry.why_not(["huge_pages"]) or (
            huge_pages.why_none_in_shared_memory(node) if entry.shared_memory else ""
        )
    lacking = lacking or one_at_a_time.why_not(entry, case)
    return lacking or tenants.why_not(case, node) or calibration.why_not(entry, case, node)
