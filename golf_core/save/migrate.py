"""Turns a body of format 1 into one of today's, in memory. Those of format 2 need no change.

Nothing is rewritten for it. A document takes the new format when it is next saved, into its next
copy as always, so a power cut finds each document whole in one format or the other.
"""

from golf_core.save import schema
from golf_core.save.envelope import check, make_part

# Format 1 has no lengths. These are its sizes, in bytes.
_PLAYER, _SETTINGS, _GAME, _RESULT, _COUNTED, _TALLY, _PAGE = 7, 11, 19, 19, 16, 32, 400
_ROUND_HEAD, _ROUND_DEALS = 8, 18
_HAS_ROUND = 8


class _Format1:
    """Its fields are the first fields of format 2's parts, in the same order."""

    def __init__(self, body: bytes) -> None:
        self.rest = body

    def _take(self, size: int) -> bytes:
        check(size <= len(self.rest))
        taken, self.rest = self.rest[:size], self.rest[size:]
        return taken

    def _list(self) -> bytes:
        return self._take(self._take(1)[0])

    def play(self) -> bytes:
        fields, (games, results) = self._take(_PLAYER), self._take(2)
        flags = fields[-1]
        fields = fields[:-1] + bytes((flags & (schema.SLOT_BITS | schema.FROM_CLOCK),))
        body = make_part(schema.PLAYER_PART, fields, self._take(_SETTINGS))
        for _ in range(games):
            body += make_part(schema.GAME_PART, self._take(_GAME), self._list())
        if flags & _HAS_ROUND:
            fields, holes = self._take(_ROUND_HEAD), self._take(1)[0]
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
        first, lowest = (bytes(pairs[at] for at in range(n, _PAGE, 2)) for n in (0, 1))
        return make_part(schema.FIRST_PART, b"", first) + make_part(schema.LOWEST_PART, b"", lowest)


def migrate(document: str | int, body: bytes) -> bytes:
    """`document` is "play", "records", or else a page of the diary."""
    check(document != "recent")
    old = _Format1(body)
    body = (
        old.play() if document == "play" else old.records() if document == "records" else old.days()
    )
    check(not old.rest)
    return body
