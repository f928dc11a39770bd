"""A pybenchkit campaign of COUNT runs of /bin/true, for harness.py: python benchkit_noop.py COUNT"""

import sys
from pathlib import Path
from typing import Any

from benchkit.benchmark import Benchmark
from benchkit.campaign import CampaignIterateVariables


class NoOp(Benchmark):
    bench_src_path = Path()

    @staticmethod
    def get_build_var_names() -> list[str]:
        return []

    get_run_var_names = get_build_var_names

    def build_bench(self, **_: Any) -> None:
        pass

    prebuild_bench = clean_bench = build_bench

    def single_run(self, **_: Any) -> Any:
        command = ["/bin/true"]
        return self.run_bench_command(
            run_command=command,
            wrapped_run_command=command,
            current_dir=Path(),
            environment=None,
            wrapped_environment=None,
            print_output=False,
        )

    def parse_output_to_results(self, **_: Any) -> dict[str, int]:
        return {"ran": 1}


CampaignIterateVariables(
    "noop", NoOp((), (), (), (), ()), int(sys.argv[1]), [{}], None, False, False, False, results_dir=Path("results")
).run()
