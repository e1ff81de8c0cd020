"""The kinds of part, and their fields as `struct` writes them.

A new field goes on the end, and 0 must be its default: that is what a shorter part reads as.
A new list takes a new kind of part. Readers pass over fields and kinds that they do not know.
"""

PLAYER_PART = 1  # its list is the settings
PLAYER_FIELDS = "<IHB"
GAME_PART = 2  # the moves, with those that can be redone
GAME_FIELDS = "<IBHIBHHBbB"
ROUND_PART = 3  # the scores of the holes left behind
ROUND_FIELDS = "<IHBB9H"
RESULT_PART = 4  # the moves
RESULT_FIELDS = "<IBHIBbBHHB"
COUNTED_PART = 5
COUNTED_FIELDS = "<4I"
TALLY_PART = 6  # the chart
TALLY_FIELDS = "<IIIibIIBIh"
FIRST_PART = 7  # a diary page's first scores
LOWEST_PART = 8  # and its lowest

NO_DAY = 0xFFFF
NOT_CLEARED = 127

# Flags: of the player, above the slot on the table;
SLOT_BITS = 3
FROM_CLOCK = 4
# of a game;
HELPED = 1
MOVED = 2
# and of a result, which also has HELPED.
MOVES_KEPT = 2
