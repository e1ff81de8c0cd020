"""The kinds of part, and their fields as `struct` writes them.

A new field goes on the end, and 0 must be its default: that is what a shorter part reads as.
A new list takes a new kind of part. Readers pass over fields and kinds that they do not know.
"""

PADDING_PART = 0  # brings a diary page to its fixed length
PLAYER_PART = 1  # its list is the settings
PLAYER_FIELDS = "<IHB"
GAME_PART = 2  # its list is the moves, with those that can be redone
GAME_FIELDS = "<IBHIBHHBbBBB"
ROUND_PART = 3  # its list is the scores of the holes left behind
ROUND_FIELDS = "<IHBB9H"
RESULT_PART = 4  # its list is the moves
RESULT_FIELDS = "<IBHIBbBHHBBBB"
PLAIN_RESULT_FIELDS = 9  # so many are the same as the first fields of a `Result`
COUNTED_PART = 5
COUNTED_FIELDS = "<5I"  # three slots, rounds, and then the Tour's slot
TALLY_PART = 6  # its list is the chart
TALLY_FIELDS = "<IIIibIIBIhIIiIBHB3I3b3IIbI"
FIRST_PART = 7  # a diary page's first scores
LOWEST_PART = 8  # a diary page's lowest scores
TURNS_PART = 9
TURNS_FIELDS = "<16H"
HELP_PART = 10  # a diary page's bits for help
PEEKS_PART = 11  # its list has four bytes for each deal
TICKS_PART = 12  # its list has a bit for each practice ending
TOUR_PART = 13  # its list has a byte for each hole
TOUR_FIELDS = "<I"
HANDICAP_PART = 14  # its list is the trend
HANDICAP_FIELDS = "<IiI"
KNOWN_DEALS_PART = 15

NO_DAY = 0xFFFF
NOT_COUNTED = 127
MAYBE = 160  # added to a score that may be missing, which is then stored as 0

# The player's flags. The low bits are the slot that is on the table.
SLOT_BITS = 3
FROM_CLOCK = 4
TAUGHT = 8
# A game's flags, which share two bytes with its marks. The high byte is the part's last field.
HELPED = 1
MOVED = 2
MOVES_PACKED = 256  # two to a byte, since each written move is also a hexadecimal digit
# A result has those too, but with this in place of MOVED.
MOVES_KEPT = 2
MARKS = 0b10_1111_1100
# A tally's flags.
LOWEST_HELPED = 1
ROUND_HELPED = 2
