"""What a validation and a calibration ask of a node."""

from isobench.calibration import cases
from isobench.validation.checks import (
    ALLOWANCES,
    FAIL,
    PASS,
    SKIPPED,
    daemon_checks_file,
    sandbox_checks_file,
    withdraw_verdict,
)

__all__ = [
    "ALLOWANCES",
    "FAIL",
    "PASS",
    "SKIPPED",
    "cases",
    "daemon_checks_file",
    "sandbox_checks_file",
    "withdraw_verdict",
]
