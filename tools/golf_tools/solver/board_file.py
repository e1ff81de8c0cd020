"""The board format of PySolFC and black-hole-solver, read as people save or type it."""

import re

from golf_core.game.cards import COLUMNS, DEPTH, RANKS, STOCK_CARDS, SUITS, TABLE_CARDS, card_name
from golf_core.game.position import Position
from golf_core.game.rules import RuleSet
from golf_tools.errors import UsageError, warn

_SPELLINGS = str.maketrans("♣♦♥♠♧♢♡♤–—", "CDHSCDHS--")
_LABEL = re.compile(r"(talon|stock|foundations?|founds?|pile)\b\s*:?(.*)", re.IGNORECASE)


def write_board(position: Position) -> str:
    def names(cards: tuple[int, ...]) -> str:
        return " ".join(map(card_name, cards))

    pile = "-" if position.pile is None else card_name(position.pile)
    columns = [names(column) or ":" for column in position.columns]
    return "\n".join([f"Talon: {names(position.stock)}", f"Foundations: {pile}", *columns])


class _Reader:
    def __init__(self, source: str) -> None:
        self._source = source
        self._seen: dict[int, int] = {}  # the line that each card was on
        self.line = 0

    def wrong(self, problem: str) -> UsageError:
        return UsageError(f"{self._source}, line {self.line}: {problem}")

    def cards(self, text: str, most: int, place: str) -> bytes:
        cards = []
        for word in re.findall(r"[^\s,;]+", text):
            name = word.upper().translate(_SPELLINGS).strip('<>[]"').replace("10", "T")
            if name in ("-", ""):
                continue
            if len(name) != 2 or name[0] not in RANKS or name[1] not in SUITS:
                raise self.wrong(f"{word[:20]!r} is not a card: write them as in AS, 7H or TD")
            card = RANKS.index(name[0]) * 4 + SUITS.index(name[1])
            if card in self._seen:
                raise self.wrong(f"{name} is already on line {self._seen[card]}")
            self._seen[card] = self.line
            cards.append(card)
        if len(cards) > most:
            raise self.wrong(f"{len(cards)} cards are too many for {place}: at most {most}")
        return bytes(cards)


def read_board(text: str, rule_set: RuleSet, source: str) -> Position:
    """An empty column is a line with only ":" or "-", or a blank line where that makes seven.

    Where the text can be read two ways, it says on standard error which it took.
    """
    reader = _Reader(source)
    named: dict[str, bytes] = {}
    rows: list[bytes | None] = []  # None for a blank line
    for reader.line, line in enumerate(text.removesuffix("\n").split("\n"), 1):  # noqa: B020
        line = line.strip()
        if label := _LABEL.fullmatch(line):
            key = "Talon" if label[1].lower() in ("talon", "stock") else "Foundations"
            if key in named:
                raise reader.wrong(f"a second {key} line: a file holds one board")
            named[key] = reader.cards(label[2], STOCK_CARDS if key == "Talon" else 52, "the stock")
            rows = rows if any(row is not None for row in rows) else []
        elif not line:
            rows.append(None)
        elif not line.startswith("#") and line.upper() not in ("[START BOARD]", "[END BOARD]"):
            rows.append(reader.cards(line.removeprefix(":"), DEPTH, "a column"))
            if sum(row is not None for row in rows) > COLUMNS:
                raise reader.wrong(f"an eighth column: Golf has {COLUMNS}")
    if "Foundations" not in named:
        raise UsageError(f'{source}: there is no "Foundations:" line')
    columns = [row for row in rows if row is not None]
    if len(columns) < COLUMNS:
        if len(rows) < COLUMNS or any(row is not None for row in rows[COLUMNS:]):
            raise reader.wrong(
                f'only {len(columns)} columns of {COLUMNS}: write ":" for an empty one'
            )
        columns = [row or b"" for row in rows[:COLUMNS]]
        blank = [str(n) for n, row in enumerate(rows[:COLUMNS], 1) if row is None]
        which = f"column {blank[0]}" if len(blank) == 1 else f"columns {', '.join(blank)}"
        warn(f'{source}: took a blank line for empty {which}; write ":" for an empty column')
    pile = named["Foundations"]
    if not pile and not rule_set.empty_pile:
        warn(f"{source}: took the empty pile to accept any card; in Aisleriot it accepts none")
    # PySolFC leaves the line out once the stock is empty, but by then a card has usually gone.
    if "Talon" not in named and sum(map(len, columns)) == TABLE_CARDS:
        warn(f'{source}: there is no "Talon:" line, so the stock is taken to be empty')
    return Position(columns, pile[-1] if pile else None, named.get("Talon", b""), rule_set)
