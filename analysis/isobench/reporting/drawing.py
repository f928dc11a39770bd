"""Draws any of a report's figures. matplotlib is slow to import, so this is imported only once one is needed."""

from isobench.reporting import figures, overview_figure, paper_figures
from isobench.reporting.charts import Chart
from isobench.reporting.findings import Findings
from isobench.reporting.overview import Overview
from isobench.reporting.redrawn import AnyChart
from isobench.reporting.sheet import DataFigure, encode

__all__ = ["DataFigure", "draw", "encode"]


def draw(chart: AnyChart | Overview, findings: Findings) -> DataFigure:
    if isinstance(chart, Overview):
        return overview_figure.draw(chart, findings)
    return figures.draw(chart, findings) if isinstance(chart, Chart) else paper_figures.draw(chart, findings)
