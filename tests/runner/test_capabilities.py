import os
import time
from pathlib import Path

from isobench_runner.host import capabilities


def test_an_attempt_that_works_has_no_failure():
    assert capabilities.failure_of(lambda: None) == ""


def test_a_refusal_names_its_file():
    assert capabilities.failure_of(Path("/no/such").read_text) == "/no/such: No such file or directory"


def test_an_attempt_that_hangs_is_ended():
    assert capabilities.failure_of(lambda: time.sleep(60), patience=0.05) == "the attempt took over 0.05 s"


def test_an_attempt_that_crashes_is_no_success():
    assert capabilities.failure_of(lambda: os._exit(0)) == "the attempt crashed"
