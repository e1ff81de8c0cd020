"""The kinds of part, and their fields as `struct` writes them.

A new field goes on the end, and 0 must be its default: that is what a shorter part reads as.
A new list takes a new kind of part. Readers pass over fields and kinds that they do not know.
"""

PADDING_PART = 0  # brings a diary page to its fixed length
PLAYER_PART = 1  # its list is the settings
PLAYER_FIELDS = "<IHB"
GAME_PART = 2  # the moves, with those that can be redone
GAME_FIELDS = "<IBHIBHHBbBB"
ROUND_PART = 3  # the scores of the holes left behind
ROUND_FIELDS = "<IHBB9H"
RESULT_PART = 4  # the moves
RESULT_FIELDS = "<IBHIBbBHHBBB"
COUNTED_PART = 5
COUNTED_FIELDS = "<4I"
TALLY_PART = 6  # the chart
TALLY_FIELDS = "<IIIibIIBIhIIiIBHB3I3b3I"
FIRST_PART = 7  # a diary page's first scores
LOWEST_PART = 8  # and its lowest
TURNS_PART = 9
TURNS_FIELDS = "<16H"
HELP_PART = 10  # a diary page's bits for help
PEEKS_PART = 11  # its list has four bytes for each

NO_DAY = 0xFFFF
NOT_COUNTED = 127
MAYBE = 160  # added to a score that may be missing, which is then stored as 0

# Flags: of the player, above the slot on the table;
SLOT_BITS = 3
FROM_CLOCK = 4
TAUGHT = 8
# of a game, below its marks;
HELPED = 1
MOVED = 2
# of a result, which also has HELPED and marks;
MOVES_KEPT = 2
MARKS = 124
# and of a tally.
LOWEST_HELPED = 1
ROUND_HELPED = 2
