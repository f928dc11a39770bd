"""Any runtime that takes runc's command line. One with a kernel of its own is treated as gVisor and Kata are."""

from __future__ import annotations

from isobench_model.plan import Case, Plan, Platform

from ...host.cgroups import Cgroup
from .bare import Bare
from .base import Resources
from .bundles import joining_the_network


class Oci(Bare):
    def __init__(self, plan: Plan, platform: Platform, case: Case, resources: Resources) -> None:
        super().__init__(plan, platform, case, resources)
        self.own_kernel = self.options["own_kernel"]

    def expected_witness(self) -> str:
        """Under another kernel, an init of the runtime's may come first."""
        return r"^process \d+ of container=oci$" if self.own_kernel else self.witness_pattern

    def hint(self, showed_own_kernel: bool) -> str:
        wrong = showed_own_kernel != self.own_kernel
        return f". If that is right, give the platform own_kernel: {str(showed_own_kernel).lower()}" if wrong else ""

    def facing_the_host(self, processes: list[int], launched: int) -> list[int]:
        """Which of them holds that kernel is not known."""
        return (
            [pid for pid in processes if pid != launched]
            if self.own_kernel
            else super().facing_the_host(processes, launched)
        )

    def prepare(self, launcher: Cgroup) -> list[str]:
        if not (self.own_kernel and self.network):
            return super().prepare(launcher)
        config = self.bundle()
        entering = joining_the_network(config)
        return self.on_bridge([*entering, *self.run(config)])


DRIVER = Oci
