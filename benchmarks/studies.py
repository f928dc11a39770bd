"""How long each study's smoke run takes on this machine once it is provisioned, and its report.

Run it as root from the repository's root, on a quiet machine: make bench ARGS=studies
"""

import sys
import tempfile
from pathlib import Path

from campaign import SMOKE, seconds
from harness import timed

LIMITS = {
    "agache2020": "native,qemu",
    "felter2014": "native,docker",
    "anjali2020": "native,docker",
    "vanrijn2021": "native,docker",
    "lee2023": "docker,gvisor",
    "volpert2024": "podman",
}


def main() -> None:
    with tempfile.TemporaryDirectory() as results:
        for study, limit in LIMITS.items():
            play = (f"playbooks/{study}.yml", "-l", limit, *SMOKE)
            seconds(results, *play, "-e", "campaign_deadline=0.001s", status=2)  # provisions, and has time for no trial
            run = seconds(results, *play, "-e", f"campaign_name={study}")
            report = timed(
                Path(sys.executable).with_name("isobench"), "report", f"{results}/{study}", "--out", f"{results}/out"
            )
            print(f"{study} on {limit}: {run:.0f} s; its report alone {report:.1f} s", flush=True)


if __name__ == "__main__":
    main()
