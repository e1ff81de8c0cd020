"""The player's choices, a byte each. The indexes are stored in saves: only add to the end."""

RULE_SET = 0
LEVEL = 1  # 0 for any plain deal, else a level of the deal table
FOUR_COLOURS = 2
EVERY_COLUMN = 3
OPEN_STOCK = 4
LIVE_SIGN = 5
ANIMATION = 6
BRIGHTNESS = 7
FLIP = 8
SLEEP = 9  # an index into SLEEP_MINUTES
SOUND = 10

CHOICES = b"\x04\x05\x02\x02\x02\x02\x02\x05\x02\x05\x02"  # how many values each has
DEFAULTS = b"\x00\x00\x00\x00\x00\x00\x01\x03\x00\x01\x01"
SLEEP_MINUTES = (1, 2, 5, 10, 0)  # 0 is never
