"""The campaign that holds a node, which runs one at a time."""

from __future__ import annotations

from dataclasses import dataclass

from .codec import Record


@dataclass(frozen=True, kw_only=True)
class Holder(Record):
    """It is empty for the moment between taking the node's lock and signing it."""

    campaign: str = ""
    id: str = ""
    user: str = ""
    prefix: str = ""
    pid: int | None = None  # of its runner; there is none during a reboot

    def whose(self) -> str:
        return f"campaign {self.campaign or '(starting)'}, begun by {self.user or 'someone'}"

    def busy_message(self, stop_playbook: str = "playbooks/stop.yml") -> str:
        return (
            f"The node is busy with {self.whose()}. Wait for it, follow it by repeating its command with that"
            f" campaign_name, or end it with {stop_playbook}."
        )
