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


def _interval(share: float, count: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of this many trials."""
    z = 1.96
    scale = 1 + z * z / count
    middle = (share + z * z / (2 * count)) / scale
    reach = z * math.sqrt(share * (1 - share) / count + z * z / (4 * count * count)) / scale
    return middle - reach, middle + reach


def summary() -> list[str]:
    """The rows of a Markdown table."""
    rows = []
    for rule_set, (ratings, _) in zip(RULE_SETS, _sections(), strict=True):
        bests = np.array([rating.best for rating in ratings])
        plain_pars = [rating.par or 0 for rating in ratings if rating.level == deal_table.PLAIN]
        winnable = float(np.mean(bests <= 0))
        low, high = _interval(winnable, len(ratings))
        rows.append(
            f"| {rule_set.title} | {winnable:.2%} | {low:.2%} to {high:.2%} | {bests.mean():.2f} "
            f"| {len(plain_pars) / len(ratings):.2%} | {np.mean(plain_pars):.2f} |"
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
