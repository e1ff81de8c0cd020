"""Turns a body of format 1 into one of today's, in memory. Those of format 2 need no change.

No file is rewritten here. A document takes the new format when it is next saved, into its next
copy as always. So a power cut leaves each document whole, in one format or the other.
"""

from golf_core.save import schema
from golf_core.save.envelope import check, make_part

# Format 1 has no lengths. These are its sizes, in bytes.
_PLAYER = 7
_SETTINGS = 11
_GAME = 19
_RESULT = 19
_COUNTED = 16
_TALLY = 32
_PAGE = 400
_ROUND_HEAD = 8
_ROUND_DEALS = 18

_HAS_ROUND = 8  # among the player's flags


class _Format1:
    """Its fields are the first fields of format 2's parts, in the same order."""

    def __init__(self, body: bytes) -> None:
        self.rest = body

    def _take(self, size: int) -> bytes:
        check(size <= len(self.rest))
        taken = self.rest[:size]
        self.rest = self.rest[size:]
        return taken

    def _list(self) -> bytes:
        return self._take(self._take(1)[0])

    def play(self) -> bytes:
        fields = self._take(_PLAYER)
        games, results = self._take(2)
        flags = fields[-1]
        fields = fields[:-1] + bytes((flags & (schema.SLOT_BITS | schema.FROM_CLOCK),))
        body = make_part(schema.PLAYER_PART, fields, self._take(_SETTINGS))
        for _ in range(games):
            body += make_part(schema.GAME_PART, self._take(_GAME), self._list())
        if flags & _HAS_ROUND:
            fields = self._take(_ROUND_HEAD)
            holes = self._take(1)[0]
            fields += self._take(_ROUND_DEALS)
            body += make_part(schema.ROUND_PART, fields, self._take(holes))
        for _ in range(results):  # the last field is 0 or 1, so none claims to have its moves
            body += make_part(schema.RESULT_PART, self._take(_RESULT), b"")
        return body

    def records(self) -> bytes:
        body = make_part(schema.COUNTED_PART, self._take(_COUNTED), b"")
        for _ in range(4):
            body += make_part(schema.TALLY_PART, self._take(_TALLY), self._list())
        return body

    def days(self) -> bytes:
        pairs = self._take(_PAGE)
        first = bytes([pairs[at] for at in range(0, _PAGE, 2)])
        lowest = bytes([pairs[at] for at in range(1, _PAGE, 2)])
        return make_part(schema.FIRST_PART, b"", first) + make_part(schema.LOWEST_PART, b"", lowest)


def migrate(document: str | int, body: bytes) -> bytes:
    """`document` is "play", "records", or else a page of the diary."""
    check(document != "recent")
    old = _Format1(body)
    if document == "play":
        body = old.play()
    elif document == "records":
        body = old.records()
    else:
        body = old.days()
    check(not old.rest)
    return body
