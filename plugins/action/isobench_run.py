"""Starts the node's plan, follows it, and adds blocks until the results are as precise as was asked."""

import getpass
import shlex
import time
from pathlib import Path

from isobench_control.action import Action
from isobench_control.bundle import runner_zipapp
from isobench_control.errors import Refusal
from isobench_control.folder import NodeFolder
from isobench_control.following import follow
from isobench_control.plans import block_size, make_plan
from isobench_control.provisioning import State
from isobench_control.settings import Settings
from isobench_control.variables import Json


class ActionModule(Action):
    _supports_check_mode = False

    def act(self) -> Json:
        campaign, state = self.arguments["campaign"], State(**self.arguments["state"])
        self._settings, self._folder = Settings.read(self.variables), NodeFolder(Path(campaign["folder"]), self.node)
        plan = make_plan(campaign, self.node, self._settings, state, state.cases)
        plan = self._folder.begin(plan, state.lock, state.provenance)
        self._announce(plan)
        progress = self._run(plan)
        while progress["state"] == "finished" and (more := self._more_blocks(plan)):
            plan["repetitions"] += more
            self._folder.write_plan(plan)
            progress = self._run(plan)
        if progress["state"] == "deadline":
            self.say(f"campaign_deadline ended the campaign after {progress['done']} of {progress['total']} trials.")
        return {"changed": True, "problem": self._problem(progress)}

    def _announce(self, plan: Json) -> None:
        inventory = "".join(f" -i {shlex.quote(source)}" for source in self.variables.raw("isobench_selection")["-i"])
        self.say(
            f"campaign {plan['campaign']}: {plan['repetitions']} blocks of {len(plan['cases'])} case(s)"
            f" on {', '.join(plan['platforms'])}, seed {plan['seed']}\n"
            f"  After Ctrl-C the node carries on. To follow it again, add -e campaign_name={plan['campaign']}\n"
            f"  To stop it: ansible-playbook{inventory} playbooks/stop.yml"
        )

    def _run(self, plan: Json) -> Json:
        total = plan["repetitions"] * block_size(plan["platforms"], plan["cases"])
        while self._folder.trials() < total:
            deadline = self.arguments["deadline"]
            origin = {"user": getpass.getuser(), "folder": str(self._folder.campaign), "fetched": self._folder.fetched}
            started = self.module(
                "isobench_campaign",
                state="started",
                plan=plan,
                zipapp=runner_zipapp(),
                origin=origin,
                deadline=deadline and deadline - time.time(),
            )
            self._source = started["source"]
            progress = follow(self, self._source, self._folder, self.say)
            if progress["state"] != "finished":
                return progress
            # A runner that was under way already may have had fewer repetitions to run.
            if started["changed"] and self._folder.trials() < total:
                raise Refusal(f"The node finished, but only {self._folder.trials()} of {total} trials were fetched.")
        return {"state": "finished"}

    def _more_blocks(self, plan: Json) -> int:
        target = self._settings.campaign_precision
        if target is None:
            return 0
        from isobench.precision import imprecise  # pandas is slow to import

        shortfall = imprecise(self._folder.campaign, self._folder.path.name, target)
        more = max(0, min(shortfall.more_blocks, self._settings.campaign_max_repetitions - plan["repetitions"]))
        if shortfall.series:
            outcome = f"adding {more} block(s)" if more else "campaign_max_repetitions allows no more blocks"
            self.say(f"{len(shortfall.series)} interval(s) are wider than ±{target * 100:g}%; {outcome}")
        return more

    def _problem(self, progress: Json) -> str:
        if progress["state"] == "deadline" and not progress["done"]:
            return f"{self.node}: campaign_deadline left no time for one block."
        if progress["state"] == "stopped":
            return f"{self.node}: the campaign was stopped after {progress['done']} of {progress['total']} trials."
        if progress["state"] in ("crashed", "running"):
            log = self.shell(f"tail -n 15 {shlex.quote(self._source)}/runner.log")
            return f"{self.node}: the runner died. Repeat the command with this campaign_name to carry on.\n{log}"
        return ""
