"""Servers in the sandboxes, measured by clients at the far end."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Iterator

from . import console
from .errors import TrialFailed
from .far_end import FarEnd
from .fleet import Fleet
from .peer.remote import RemoteEnd

_RETRY = 0.02  # seconds


@contextlib.contextmanager
def serving(fleet: Fleet, far_end: FarEnd | RemoteEnd, port: int, limit: float) -> Iterator[console.Watch]:
    """Inside, every server listens and has its data. Gives a function that raises once one has ended."""

    def watch(seconds: float = 0) -> None:
        console.listen(fleet.consoles, seconds)
        if any([each.has_said("finished", "serve") for each in fleet.consoles]):  # noqa: C419, as each may raise
            raise TrialFailed("the server ended")

    networks = [network for instance in fleet.instances if (network := instance.sandbox.network)]
    fleet.answer()
    give_up = time.monotonic() + limit
    try:
        for index, network in enumerate(networks):
            while not far_end.listens(index, network.address, port):
                watch(_RETRY)
                if time.monotonic() > give_up:
                    raise TrialFailed(f"the server did not listen on port {port} within {limit:g} s")
        far_end.load([{"server": network.address, "peer": network.lane.peer} for network in networks], watch)
        yield watch
        far_end.check()
    except TrialFailed as failure:
        # A guest's output comes back only if it shuts down, and a server that died is the better reason.
        fleet.end()
        silent = "did not listen" in str(failure)
        raise TrialFailed(f"{failure}{fleet.instances[0].last_complaint() if silent else ''}") from failure
