"""Follows the node's runner, and adds blocks until the results are as precise as was asked."""

import shlex
from dataclasses import replace

from ansible.errors import AnsibleConnectionFailure

from isobench_control.config.settings import Settings
from isobench_control.config.variables import Json
from isobench_control.errors import Refusal
from isobench_control.execution.fetching import clear_node, list_outbox
from isobench_control.execution.following import follow
from isobench_control.execution.running import CampaignAction
from isobench_model.plan import Plan

_REBOOT_PATIENCE = 3  # times the usual, since a server's firmware alone may take ten minutes


class ActionModule(CampaignAction):
    def act(self) -> Json:
        self._settings, plan = Settings.read(self.variables), self.folder.plan()
        progress = self._follow(plan, self.arguments["runner"])
        if progress["state"] == "finished" and self._settings.campaign_retry and (attempts := self._next_attempts()):
            plan = replace(plan, attempts=plan.attempts | attempts)
            self.folder.write_plan(plan)
            self.say(f"trying {len(attempts)} failed trial(s) again")
            progress = self._follow(plan, self.start(plan))
        while progress["state"] == "finished" and (more := self._more_blocks(plan)):
            plan = replace(plan, repetitions=plan.repetitions + more)
            self.folder.write_plan(plan)
            progress = self._follow(plan, self.start(plan))
        if progress["state"] == "deadline":
            # The gate must be able to tell it from a crash.
            self.folder.write_plan(replace(plan, ended_by_deadline_after=progress["done"]))
            self.say(f"campaign_deadline ended the campaign after {progress['done']} of {progress['total']} trials.")
        problem = " ".join(filter(None, [self._problem(progress), *progress.get("notes", [])]))
        return {"changed": True, "problem": problem, "may_carry_on": progress["state"] == "silent"}

    def _follow(self, plan: Plan, runner: Json) -> Json:
        patience = self._settings.testbed_patience * (_REBOOT_PATIENCE if plan.reset == "reboot" else 1)
        if not runner:  # the play that fetched the last trials may have been cut off before this
            self._clear_node(plan)
        while runner:
            self._source = runner["source"]
            progress = follow(self, self._source, self.folder, self.say, patience)
            if progress["state"] != "silent":
                self._clear_node(plan)
            if progress["state"] != "finished" or not (lacking := self.lacking(plan)):
                return progress
            if runner["changed"]:
                raise Refusal(f"The node finished, but {lacking} of its trials were not fetched.")
            runner = self.start(plan)  # one that was under way already may have had fewer repetitions to run
        return {"state": "finished"}

    def _clear_node(self, plan: Plan) -> None:
        source = str(plan.folder)
        try:
            clear_node(self, source, list_outbox(self, source), self.folder)
        except (Refusal, OSError, AnsibleConnectionFailure) as error:  # the results are in all the same
            stop = self.variables.playbook("stop")
            self.say(f"the node keeps its copy of the raw outputs, which {stop} removes. {error}")

    def _next_attempts(self) -> dict[int, int]:
        """By position. The analysis decides what has failed, since it also refuses output."""
        from isobench.interface.progress import read_campaign

        [node] = read_campaign(self.folder.campaign, self.folder.path.name).nodes
        return {failure.position: failure.attempt + 1 for failure in node.failures}

    def _more_blocks(self, plan: Plan) -> int:
        target = self._settings.campaign_precision
        if target is None:
            return 0
        from isobench.interface.progress import imprecise  # pandas is slow to import

        shortfall = imprecise(self.folder.campaign, self.folder.path.name, target)
        more = max(0, min(shortfall.more_blocks, self._settings.campaign_max_repetitions - plan.repetitions))
        if shortfall.series:
            outcome = f"adding {more} block(s)" if more else "campaign_max_repetitions allows no more blocks"
            self.say(f"{len(shortfall.series)} interval(s) are wider than ±{target * 100:g}%; {outcome}")
        return more

    def _problem(self, progress: Json) -> str:
        again = "" if self.variables.validation else "Repeat the command with this campaign_name to carry on."
        if progress["state"] == "deadline" and not progress["done"]:
            return "campaign_deadline left no time for one block."
        if progress["state"] in ("stopped", "halted"):
            return f"the campaign was {progress['state']} after {progress['done']} of {progress['total']} trials."
        if progress["state"] == "silent":
            return f"the node stopped answering after {self.folder.trials()} trials had been fetched. {again}"
        if progress["state"] in ("crashed", "running"):
            log = self.shell(f"tail -n 15 {shlex.quote(self._source)}/runner.log")
            return f"the runner died. {again}\n{log}"
        return ""
