"""What the deal table says of each rule set: win rates, mean par and the spread of pars."""

import math
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

from golf_core.deals import deal_table
from golf_core.game.rules import RULE_SETS


def _entries() -> NDArray[np.int64]:
    return np.fromfile(deal_table.PATH, np.uint8).reshape(len(RULE_SETS), -1).astype(np.int64)


def summary() -> list[str]:
    """Rows of a Markdown table. The interval is Wilson's, at 95%."""
    rows = []
    for rule_set, entries in zip(RULE_SETS, _entries(), strict=True):
        pars, n, z = (entries & 63) - deal_table.SCORE_BIAS, len(entries), 1.96
        rate = float(np.mean(pars <= 0))
        middle = (rate + z * z / (2 * n)) / (1 + z * z / n)
        reach = z * math.sqrt(rate * (1 - rate) / n + z * z / (4 * n * n)) / (1 + z * z / n)
        grades = " / ".join(f"{np.sum(entries >> 6 == level):,}" for level in deal_table.PLAIN)
        rows.append(
            f"| {rule_set.title} | {rate:.2%} | {middle - reach:.2%} to {middle + reach:.2%} "
            f"| {np.mean(entries >> 6 > 0):.2%} | {pars.mean():.2f} | {grades} |"
        )
    return rows


def plot(path: Path) -> None:
    figure = Figure(figsize=(8, 5), layout="constrained")
    plots = figure.subplots(2, 2, sharex=True, sharey=True).flat
    for axes, rule_set, entries in zip(plots, RULE_SETS, _entries(), strict=True):
        pars, counts = np.unique((entries & 63) - deal_table.SCORE_BIAS, return_counts=True)
        for kept, colour, label in (
            (pars <= 0, "#0c6434", "winnable"),
            (pars > 0, "#d08010", "not"),
        ):
            axes.bar(pars[kept], 100 * counts[kept] / len(entries), color=colour, label=label)
        axes.set_title(rule_set.title)
        axes.spines[["top", "right"]].set_visible(False)
    figure.axes[1].legend(frameon=False)
    figure.supxlabel("Par")
    figure.supylabel("% of deals 1–32,000")
    figure.savefig(path, dpi=100, metadata={"Software": None})
