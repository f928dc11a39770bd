"""Verifies a pack and shows what it would run. Only a pack that the user trusts gets any further."""

from pathlib import Path

from isobench_control.artifacts.cache import Cache
from isobench_control.config import values
from isobench_control.config.settings import Settings
from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.execution.unpacking import take_in


class ActionModule(Action):
    _requires_connection = False

    def act(self) -> Json:
        source, is_trusted = (
            self.variables.read("replay_of", _source),
            self.variables.read("replay_trust", values.switch),
        )
        cache = Cache(Settings.read(self.variables).artifact_cache_dir)
        campaign, shown = take_in(source, cache if is_trusted else None)
        self._display.display(shown)
        if is_trusted:
            return {"campaign": str(campaign)}
        warning = "Nothing was run. A replay runs these programs as root on your nodes."
        return {"failed": True, "msg": f"{warning} If you trust whoever made {source.name}, add -e replay_trust=true"}


def _source(value: object) -> Path:
    if not value or not (path := Path(str(value)).expanduser().absolute()).exists():
        raise ValueError("a file that `isobench pack` wrote, or a campaign's folder")
    return path
