"""How a trial, or a request to the runner, ends early."""

import signal
import threading


class TrialFailed(Exception):
    """The trial gives no number. The message is the reason that the journal records."""


class Refused(Exception):
    """The node will not do what was asked. The message gives the cause and the remedy."""


class Stopped(Exception):
    """The campaign was told to stop."""


_stop_requested = threading.Event()


def stop_on_sigterm() -> None:
    # A flag, not an exception from the handler, so that clean-up is never cut short.
    signal.signal(signal.SIGTERM, lambda *_: _stop_requested.set())


def raise_if_stopped() -> None:
    if _stop_requested.is_set():
        raise Stopped
