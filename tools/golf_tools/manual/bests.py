"""What the deal table says of each rule set: win rates, mean par and the spread of best scores."""

import math
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from golf_core.deals import deal_table
from golf_core.game.rules import RULE_SETS
from golf_tools.ratings.table_file import Section, decode_all


def _sections() -> list[Section]:
    return decode_all(Path(deal_table.PATH).read_bytes())


def summary() -> list[str]:
    """Rows of a Markdown table. The interval is Wilson's, at 95%."""
    rows = []
    for rule_set, (ratings, _) in zip(RULE_SETS, _sections(), strict=True):
        bests, n, z = np.array([rating.best for rating in ratings]), len(ratings), 1.96
        pars = [rating.par or 0 for rating in ratings if rating.level == deal_table.PLAIN]
        rate = float(np.mean(bests <= 0))
        middle = (rate + z * z / (2 * n)) / (1 + z * z / n)
        reach = z * math.sqrt(rate * (1 - rate) / n + z * z / (4 * n * n)) / (1 + z * z / n)
        rows.append(
            f"| {rule_set.title} | {rate:.2%} | {middle - reach:.2%} to {middle + reach:.2%} "
            f"| {bests.mean():.2f} | {len(pars) / n:.2%} | {np.mean(pars):.2f} |"
        )
    return rows


def plot(path: Path) -> None:
    figure = Figure(figsize=(8, 5), layout="constrained")
    plots = figure.subplots(2, 2, sharex=True, sharey=True).flat
    for axes, rule_set, (ratings, _) in zip(plots, RULE_SETS, _sections(), strict=True):
        bests, counts = np.unique([rating.best for rating in ratings], return_counts=True)
        for kept, colour, label in (
            (bests <= 0, "#0c6434", "winnable"),
            (bests > 0, "#d08010", "not"),
        ):
            axes.bar(bests[kept], 100 * counts[kept] / len(ratings), color=colour, label=label)
        axes.set_title(rule_set.title)
        axes.spines[["top", "right"]].set_visible(False)
    figure.axes[1].legend(frameon=False)
    figure.supxlabel("Best score")
    figure.supylabel("% of deals 1–32,000")
    figure.savefig(path, dpi=100, metadata={"Software": None})
