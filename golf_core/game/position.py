"""A game and its history. `play` is the only way a move gets in, in play and on loading."""

from golf_core.errors import BadMove, IllegalMove
from golf_core.game.cards import COLUMNS, TABLE_CARDS, card_name, rank_of, shuffle
from golf_core.game.rules import NO_RANK, RuleSet, rule_set_named

MOVES = "1234567d"
DRAW = 7  # where the stock stands among the places that a move takes a card from


class Position:
    """Any layout of cards, with the moves made from it."""

    def __init__(
        self, columns: list[bytes], pile: int | None, stock: bytes, rule_set: RuleSet
    ) -> None:
        self.rule_set = rule_set
        # The stock is kept reversed, so that a draw is a play from an eighth column.
        self.places = columns + [bytes(reversed(stock))]
        self.heights = bytearray(len(cards) for cards in self.places)
        self.cards_left = sum(self.heights) - len(stock)
        self.history = ""  # the moves made, then those that redo can make again
        self._piles = [pile]  # the pile's top before the first move, and after each

    @property
    def rules(self) -> str:
        return self.rule_set.name

    @property
    def columns(self) -> tuple[tuple[int, ...], ...]:
        """The seven columns, exposed card last."""
        return tuple(tuple(self.places[c][: self.heights[c]]) for c in range(COLUMNS))

    @property
    def pile(self) -> int | None:
        """The pile's top card, or None while the pile is empty."""
        return self._piles[-1]

    @property
    def stock(self) -> tuple[int, ...]:
        """The cards left in the stock, next to be drawn first."""
        return tuple(reversed(self.places[DRAW][: self.heights[DRAW]]))

    @property
    def moves(self) -> str:
        """The written moves that lead here."""
        return self.history[: len(self._piles) - 1]

    def piled(self, most: int = 52) -> list[int]:
        """The pile's cards from the top down, but no more than `most` of them."""
        return [card for card in reversed(self._piles[-most:]) if card is not None]

    def top(self, place: int) -> int:
        """The next card to leave a column or the stock, which must not be empty."""
        return self.places[place][self.heights[place] - 1]

    def cards_in(self, run: str) -> list[int]:
        """The cards that these moves would take from the columns, in order."""
        columns = [list(cards) for cards in self.columns]
        return [columns[MOVES.find(move)].pop() for move in run]

    def legal_moves(self) -> str:
        if not self.cards_left:
            return ""
        pile = self._piles[-1]
        heights = self.heights
        places = self.places
        above = below = NO_RANK
        if pile is not None:
            rank = rank_of(pile)
            above = self.rule_set.above[rank]
            below = self.rule_set.below[rank]
        legal = ""
        for column in range(COLUMNS):
            if heights[column]:
                rank = rank_of(places[column][heights[column] - 1])
                if rank == above or rank == below or pile is None:
                    legal += MOVES[column]
        if heights[DRAW]:
            legal += "d"
        return legal

    def is_over(self) -> bool:
        """The table is clear, or the stock is empty and nothing fits."""
        return not self.cards_left or (not self.heights[DRAW] and not self.legal_moves())

    def play(self, move: str) -> None:
        """Make one written move. A bad or illegal one raises and changes nothing."""
        place = MOVES.find(move) if isinstance(move, str) and len(move) == 1 else -1
        if place < 0:
            raise BadMove(f"{move!r} is not a move: write 1 to 7 for a column, or d to draw")
        if not self.cards_left:
            raise IllegalMove("the table is already clear")
        if not self.heights[place]:
            raise IllegalMove("the stock is empty" if place == DRAW else f"column {move} is empty")
        card = self.top(place)
        pile = self._piles[-1]
        if place != DRAW:
            if pile is not None and not self.rule_set.fits(card, pile):
                raise IllegalMove(f"{card_name(card)} does not go on {card_name(pile)}")
            self.cards_left -= 1
        made = len(self._piles) - 1
        if not self.history.startswith(move, made):
            self.history = self.history[:made] + move
        self.heights[place] -= 1
        self._piles.append(card)

    def undo(self) -> bool:
        """Take back a move. False if there is none."""
        if len(self._piles) == 1:
            return False
        self._piles.pop()
        place = MOVES.find(self.history[len(self._piles) - 1])
        self.heights[place] += 1
        if place != DRAW:
            self.cards_left += 1
        return True

    def redo(self) -> bool:
        """Make the last undone move again. False if there is none."""
        made = len(self._piles) - 1
        if made == len(self.history):
            return False
        self.play(self.history[made])
        return True

    def seek(self, made: int) -> None:
        """Undo or redo until `made` moves stand."""
        while len(self._piles) - 1 > made and self.undo():
            pass
        while len(self._piles) - 1 < made and self.redo():
            pass

    def score(self) -> int:
        """Cards left on the table or, on a clear, minus the cards left in the stock."""
        return self.cards_left or -self.heights[DRAW]

    def run(self) -> int:
        """Cards played since the last draw."""
        made = len(self._piles) - 1
        return made - 1 - self.history.rfind("d", 0, made)

    def longest_run(self) -> int:
        return max(len(run) for run in self.moves.split("d"))


class Game(Position):
    """A numbered deal under one rule set."""

    def __init__(self, deal: int, rules: str = "standard") -> None:
        rule_set = rule_set_named(rules)
        cards = shuffle(deal)
        columns = [bytes(cards[i] for i in range(c, TABLE_CARDS, COLUMNS)) for c in range(COLUMNS)]
        stock = cards[TABLE_CARDS:]
        if rule_set.empty_pile:
            super().__init__(columns, None, stock, rule_set)
        else:
            super().__init__(columns, stock[0], stock[1:], rule_set)
        self._deal = deal

    @property
    def deal(self) -> int:
        return self._deal

    def from_the_start(self) -> "Game":
        """A new game of the same deal, whose `seek` can reach any position of this one."""
        game = Game(self._deal, self.rules)
        game.history = self.moves
        return game


def replay(deal: int, rules: str, moves: str) -> Game:
    game = Game(deal, rules)
    for move in moves:
        game.play(move)
    return game
