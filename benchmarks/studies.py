"""How long each study takes on this machine once it is provisioned, and where its time goes.

Run it as root from the repository's root, on a quiet machine. `make bench ARGS=studies` times the smoke runs. With
--default, it runs two blocks of each study at the default size, and counts the second for all the later ones:

    .venv/bin/python benchmarks/studies.py --default [--study NAME]... [--blocks N] [-l PLATFORMS] [more for Ansible]
"""

import argparse
import re
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from campaign import SMOKE, estimate, forecast, seconds, start
from harness import timed

from isobench.interface.baselines import journal_entries
from isobench.reading.campaigns.campaign import read_campaign
from isobench.reading.campaigns.time_use import Seconds, TimeUse, total
from isobench.reporting.time_use import Shares
from isobench_model.layout import JOURNAL

LIMITS = {
    "agache2020": "native,qemu",
    "felter2014": "native,docker",
    "anjali2020": "native,docker",
    "vanrijn2021": "native,docker",
    "lee2023": "docker,gvisor",
    "volpert2024": "podman",
}


def smoke_run(results: str, study: str, play: list[str]) -> str:
    seconds(results, *play, *SMOKE, "-e", "campaign_deadline=0.001s", status=2)  # provisions, and has time for no trial
    run = seconds(results, *play, *SMOKE, "-e", f"campaign_name={study}")
    program = Path(sys.executable).with_name("isobench")
    report = timed(program, "report", f"{results}/{study}", "--out", f"{results}/out")
    return f"{run:.0f} s; its report alone {report:.1f} s"


def blocks_seconds(results: str, study: str) -> list[Seconds]:
    """Where each block's time went. A failed trial counts as time lost."""
    blocks: dict[int, TimeUse] = defaultdict(TimeUse)
    for journal in Path(results).glob(f"{study}/nodes/*/{JOURNAL}"):
        failed = {each.position for node in read_campaign(journal.parents[2]).nodes for each in node.failures}
        for line in (each.line for each in journal_entries(journal)):
            blocks[line.repetition].add(line, has_failed=line.position in failed, after_reboot=False)
    return [total(each.seconds.values()) for each in blocks.values()]


def default_run(results: str, study: str, play: list[str], blocks: int) -> str:
    """Only the first block writes test files, makes datasets and imports images."""
    least = min(map(int, re.findall(r"trials in (\d+)(?: to \d+)? block", forecast(results, *play))))
    unlearned = estimate(results, *play, "-e", f"campaign_repetitions={least}")
    start(results, *play, "-e", f"campaign_repetitions={blocks} campaign_name={study}").wait()
    if not (ran := blocks_seconds(results, study)):
        return "no trial ran"
    whole = Shares(total([*ran, *[ran[-1]] * (least - len(ran))]))
    parts = ", ".join(f"{whole.percent(use)} {name}" for use, name in whole.uses.items())
    return (
        f"{whole.of('measured', 'warmup'):.1%} in measured commands and their warm-up ({parts})\n"
        f"  {least} blocks take {whole.whole / 3600:.2f} h at this pace, and --check gave {unlearned / 3600:.2f} h"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--default", action="store_true", help="run at the default size")
    parser.add_argument("--blocks", type=int, default=2, help="so many of them")
    parser.add_argument("--study", action="append", choices=LIMITS, help="only this one; may be repeated")
    parser.add_argument("--results", help="a folder that keeps the campaigns")
    parser.add_argument("-l", "--limit", help="the platforms, in place of each study's usual ones")
    asked, more = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as scratch:
        for study in asked.study or LIMITS:
            limit = asked.limit or LIMITS[study]
            play = [f"playbooks/{study}.yml", "-l", limit, *more]
            results = asked.results or scratch
            found = (
                default_run(results, study, play, asked.blocks) if asked.default else smoke_run(results, study, play)
            )
            print(f"{study} on {limit}: {found}", flush=True)


if __name__ == "__main__":
    main()
