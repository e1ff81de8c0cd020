"""The player's choices, a byte each. A new setting is the next number, and a row of SETTINGS."""

from golf_core.deals.deal_table import EASY, EXPERT, LEVEL_NAMES
from golf_core.game.rules import RULE_SETS

# Each setting's place in a save. Never renumber them.
RULE_SET = 0
LEVEL = 1  # 0 for any fair deal, else a level of the deal table
FOUR_COLOURS = 2
EVERY_COLUMN = 3
OPEN_STOCK = 4
LIVE_SIGN = 5
ANIMATION = 6
BRIGHTNESS = 7
FLIP = 8
SLEEP = 9  # an index into SLEEP_MINUTES
SOUND = 10
CADDIE = 11

SLEEP_MINUTES = (1, 2, 5, 10, 0)  # 0 is never
USUAL_BRIGHTNESS = 3
USUAL_SLEEP = 1
SWITCH = ("Off", "On")

# In the order shown: place, label, the names of its values, and the default.
SETTINGS = [
    (RULE_SET, "Rules", tuple([rule_set.title for rule_set in RULE_SETS]), 0),
    (LEVEL, "Level", ("Any",) + LEVEL_NAMES[EASY : EXPERT + 1], EASY),
    (CADDIE, "Hints from", ("Solver", "Caddie"), 0),
    (FOUR_COLOURS, "Four colours", SWITCH, 0),
    (EVERY_COLUMN, "Cursor", ("Cards that fit", "Every column"), 0),
    (OPEN_STOCK, "Open stock", SWITCH, 0),
    (LIVE_SIGN, "Show if winnable", SWITCH, 0),
    (ANIMATION, "Animation", SWITCH, 1),
    (SOUND, "Sound", SWITCH, 1),
    (BRIGHTNESS, "Brightness", ("1", "2", "3", "4", "5"), USUAL_BRIGHTNESS),
    (FLIP, "Flip screen", SWITCH, 0),
    (
        SLEEP,
        "Sleep after",
        tuple([f"{m} min" if m else "Never" for m in SLEEP_MINUTES]),
        USUAL_SLEEP,
    ),
]


def settings_from(stored: bytes) -> bytearray:
    """A setting that is not stored, or has a value unknown here, takes its default.

    Settings beyond those known here are kept.
    """
    values = bytearray(stored + b"\xff" * (len(SETTINGS) - len(stored)))
    for place, _, names, default in SETTINGS:
        if values[place] >= len(names):
            values[place] = default
    return values
