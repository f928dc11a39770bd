"""Rewrites the JSON Schemas in schemas/ from the models that check those files. Run it with `make docs`."""

import json
from pathlib import Path

from isobench.interface.models import Model
from isobench.interface.studies import ClaimsFile
from isobench_control.config.entries import Catalogue
from isobench_control.workloads.declarations import Declaration

FOLDER = Path(__file__).parents[1] / "schemas"
MODELS: dict[str, type[Model]] = {"claims": ClaimsFile, "platform": Catalogue, "workload": Declaration}


def schema_text(kind: str) -> str:
    return json.dumps(MODELS[kind].model_json_schema(), indent=2, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    for kind in MODELS:
        (FOLDER / f"{kind}.schema.json").write_text(schema_text(kind), encoding="utf-8")
