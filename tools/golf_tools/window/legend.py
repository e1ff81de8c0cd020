"""The line under the glass, which gives the key for each of the screen's prompts."""

from golf_firmware.ui.screen import Screen
from golf_tools.sim.pictures import pygame
from golf_tools.window import smooth

Legend = tuple[tuple[str, str], ...]  # what is written on each key, and what it does

_KEY = (70, 82, 78)
_KEY_INK = (244, 243, 234)
_NOTE = (178, 192, 184)


def _cap(key: str) -> str:
    return "Esc" if key == "escape" else key.title()


def legend_for(screen: Screen) -> Legend:
    """An Up or a Down that does only what it says is left to the arrows' entry."""
    prompts = [(_cap(screen.key_for(action)), label) for action, label in screen.prompts()]
    legend = tuple((cap, label) for cap, label in prompts if cap != label)
    is_in_play = screen.mode == "table" and any(label in ("Play", "Draw") for _, label in legend)
    if is_in_play or len(legend) < len(prompts):
        legend = (*[entry for entry in legend if entry != ("Right", "Move")], ("Arrows", "Move"))
    if is_in_play:
        legend = (("1–7", "Column"), *legend)
    if screen.name == "Table":
        legend += (("N", "New"),)
    return legend


def draw_legend(onto: pygame.Surface, line: pygame.Rect, legend: Legend) -> None:
    """Each key on a cap, and then what it does, in the largest type that fits."""
    for size in range(round(line.h * 0.66), 4, -1):
        pad = round(size * 0.35)
        gap = round(size * 0.9)
        widths = [
            (smooth.width_of(key, size, "Bold") + 2 * pad, smooth.width_of(does, size, "SemiBold"))
            for key, does in legend
        ]
        total = sum(cap + pad + words + gap for cap, words in widths) - gap
        if total <= line.w:
            break
    else:
        return
    height = min(line.h, round(size * 1.4))
    x = line.centerx - total // 2
    y = line.centery - height // 2
    for (key, does), (cap_width, words_width) in zip(legend, widths, strict=True):
        cap = pygame.Rect(x, y, cap_width, height)
        smooth.box(onto, _KEY, cap, size * 0.28)
        smooth.text(onto, _KEY_INK, cap, key, size, "Bold")
        words = pygame.Rect(cap.right + pad, y, words_width, height)
        smooth.text(onto, _NOTE, words, does, size, "SemiBold")
        x = words.right + gap
