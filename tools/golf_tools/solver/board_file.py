"""The board format of PySolFC and black-hole-solver, read as people save or type it."""

import re

from golf_core.game.cards import COLUMNS, DEPTH, RANKS, STOCK_CARDS, SUITS, TABLE_CARDS, card_name
from golf_core.game.position import Position
from golf_core.game.rules import RuleSet
from golf_tools.errors import UsageError, warn

_SPELLINGS = str.maketrans("♣♦♥♠♧♢♡♤–—", "CDHSCDHS--")
_STOCK, _PILE = "Talon", "Foundations"  # as the format labels them
_LABELLED = re.compile(
    r"(?:(?P<stock>talon|stock)|foundations?|founds?|pile)\b\s*:?(?P<cards>.*)", re.IGNORECASE
)
_MARKS = ("[START BOARD]", "[END BOARD]")  # black-hole-solver prints these round a board
_DECK = len(RANKS) * len(SUITS)


def write_board(position: Position) -> str:
    def names(cards: tuple[int, ...]) -> str:
        return " ".join(map(card_name, cards))

    pile = "-" if position.pile is None else card_name(position.pile)
    columns = [names(column) or ":" for column in position.columns]
    return "\n".join([f"Talon: {names(position.stock)}", f"Foundations: {pile}", *columns])


class _Reader:
    """Takes a board's lines one at a time, and gathers their cards."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._line_number = 0
        self._seen_on: dict[int, int] = {}  # the number of the line that each card was on
        self._rows: list[bytes | None] = []  # a column's cards, or None for a blank line
        self.labelled: dict[str, bytes] = {}  # the stock's cards and the pile's

    def take(self, line: str) -> None:
        self._line_number += 1
        if not line:
            self._rows.append(None)
        elif found := _LABELLED.fullmatch(line):
            self._take_labelled(_STOCK if found["stock"] else _PILE, found["cards"])
        elif not line.startswith("#") and line.upper() not in _MARKS:
            self._rows.append(self._cards(line.removeprefix(":"), DEPTH, "a column"))
            if len(self._written_columns()) > COLUMNS:
                raise self._wrong(f"an eighth column: Golf has {COLUMNS}")

    def columns(self) -> list[bytes]:
        """If fewer than seven were written, blank lines among the first seven are the rest."""
        written = self._written_columns()
        if len(written) == COLUMNS:
            return written
        rows = self._rows[:COLUMNS]
        later_rows = self._rows[COLUMNS:]
        if len(rows) < COLUMNS or any(row is not None for row in later_rows):
            raise self._wrong(
                f'only {len(written)} columns of {COLUMNS}: write ":" for an empty one'
            )
        blank = [str(number) for number, row in enumerate(rows, 1) if row is None]
        which = f"column {blank[0]}" if len(blank) == 1 else f"columns {', '.join(blank)}"
        warn(f'{self._source}: took a blank line for empty {which}; write ":" for an empty column')
        return [row or b"" for row in rows]

    def _written_columns(self) -> list[bytes]:
        return [row for row in self._rows if row is not None]

    def _take_labelled(self, label: str, text: str) -> None:
        if label in self.labelled:
            raise self._wrong(f"a second {label} line: a file holds one board")
        most = STOCK_CARDS if label == _STOCK else _DECK
        self.labelled[label] = self._cards(text, most, "the stock")
        if not self._written_columns():
            self._rows.clear()  # blank lines above the labels are not empty columns

    def _cards(self, text: str, most: int, place: str) -> bytes:
        cards = []
        for word in re.findall(r"[^\s,;]+", text):
            name = word.upper().translate(_SPELLINGS).strip('<>[]"').replace("10", "T")
            if name in ("-", ""):
                continue
            if len(name) != 2 or name[0] not in RANKS or name[1] not in SUITS:
                raise self._wrong(f"{word[:20]!r} is not a card: write them as in AS, 7H or TD")
            card = RANKS.index(name[0]) * len(SUITS) + SUITS.index(name[1])
            if card in self._seen_on:
                raise self._wrong(f"{name} is already on line {self._seen_on[card]}")
            self._seen_on[card] = self._line_number
            cards.append(card)
        if len(cards) > most:
            raise self._wrong(f"{len(cards)} cards are too many for {place}: at most {most}")
        return bytes(cards)

    def _wrong(self, problem: str) -> UsageError:
        return UsageError(f"{self._source}, line {self._line_number}: {problem}")


def read_board(text: str, rule_set: RuleSet, source: str) -> Position:
    """The position in a board file. `source` names the file in messages.

    An empty column is a line with only ":" or "-", or a blank line where that makes seven.
    Where the text can be read two ways, a warning says which was taken.
    """
    reader = _Reader(source)
    for line in text.removesuffix("\n").split("\n"):
        reader.take(line.strip())
    if _PILE not in reader.labelled:
        raise UsageError(f'{source}: there is no "{_PILE}:" line')
    columns = reader.columns()
    pile = reader.labelled[_PILE]
    if not pile and not rule_set.empty_pile:
        warn(f"{source}: took the empty pile to accept any card; in Aisleriot it accepts none")
    # PySolFC leaves the line out once the stock is empty, but by then a card has usually gone.
    if _STOCK not in reader.labelled and sum(map(len, columns)) == TABLE_CARDS:
        warn(f'{source}: there is no "{_STOCK}:" line, so the stock is taken to be empty')
    stock = reader.labelled.get(_STOCK, b"")
    return Position(columns, pile[-1] if pile else None, stock, rule_set)
