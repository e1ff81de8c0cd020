"""What can still happen on a small table, when the order of the stock is known."""

from golf_core.game.cards import rank_of
from golf_core.game.position import Position
from golf_core.game.rules import NO_RANK

_RANK_BITS = 4
_RANK_MASK = 15


class Prospects:
    """Follows every way to play on, and stops early only if one clears the table.

    It is for the endings of Practice, since a full table has far too many ways. The pile must have
    a card. A set of cards is a number, with bit `i` for `cards[i]`.
    """

    def __init__(self, position: Position) -> None:
        self.cards: list[int] = []  # column by column, from the exposed card down
        # By the pile's rank, the cards that fit: each one's bit, its cover's bit, and its rank.
        self._fitting: list[list[tuple[int, int, int]]] = [[] for _ in range(NO_RANK)]
        for column in position.columns:
            cover = 0
            for card in reversed(column):
                bit = 1 << len(self.cards)
                self.cards.append(card)
                rank = rank_of(card)
                for pile in position.rule_set.landing_ranks(rank):
                    self._fitting[pile].append((bit, cover, rank))
                cover = bit
        self._all = (1 << len(self.cards)) - 1
        self._taken = {0}  # each set of cards that some line takes from the table
        for card in position.piled(1) + list(position.stock):
            if not self.can_clear():
                self._play_runs(rank_of(card))

    def _play_runs(self, drawn: int) -> None:
        """A player may draw at any time, so every table reached so far can meet this rank."""
        fitting = self._fitting
        # A step holds the cards taken and the pile's rank in one number, which takes no heap.
        waiting = [(taken << _RANK_BITS) | drawn for taken in self._taken]
        while waiting:
            step = waiting.pop()
            taken = step >> _RANK_BITS
            for bit, cover, rank in fitting[step & _RANK_MASK]:
                if (taken & (bit | cover)) == cover:
                    self._taken.add(taken | bit)
                    waiting.append(((taken | bit) << _RANK_BITS) | rank)

    def can_clear(self) -> bool:
        return self._all in self._taken

    def stuck(self, together_with: int | None = None) -> list[int]:
        """The cards that no line plays; or, given a card, that no line plays as well as that."""
        needed = 0 if together_with is None else 1 << self.cards.index(together_with)
        played = 0
        for taken in self._taken:
            if (taken & needed) == needed:
                played |= taken
        return [card for index, card in enumerate(self.cards) if not (played >> index) & 1]
