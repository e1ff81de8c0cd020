"""What Practice says: an ending's idea, and why a move lost the clear.

Each sentence has at most 72 characters, and comes with the cards on the table that it speaks of.
Every ending has the Standard rules, so a card can go on just the ranks that can go on it.
"""

from golf_core.advice.prospects import Prospects
from golf_core.deals.endings import COLUMNS_ALIVE, QUEENS_AND_TWOS, SHORTER_RUN, WHOLE_RUN, Ending
from golf_core.game.cards import KING, rank_of
from golf_core.game.position import Game
from golf_firmware.text.score_words import number_word
from golf_firmware.text.words import card_word, rank_name, what_fits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    Saying = tuple[str, list[int]]


def idea(ending: Ending) -> "Saying":
    """What to think about at the start of this ending. It does not name the move."""
    card = ending.key_card
    word = card_word(card)
    if ending.theme == WHOLE_RUN:
        length = len(ending.solution.split("d")[0])
        sentence = f"One run takes {length} cards and ends on the {word}. Trace it before you play."
    elif ending.theme == QUEENS_AND_TWOS:
        sentence = f"The {word} goes only on a {_needs(card)}, and there is none to spare."
    elif ending.theme == COLUMNS_ALIVE:
        sentence = f"Find a run that empties no column. The {word} will fit a later draw."
    elif ending.theme == SHORTER_RUN:
        sentence = f"After the longest run, the {word} could never go. What does it need?"
    else:
        sentence = f"If you play until nothing fits, the {word} can never go. What does it need?"
    return sentence, [card]


def why_wrong(ending: Ending, game: Game) -> "Saying":
    """Why the table cannot be cleared, now that `game` has made the move that lost the clear.

    The reasons that a player can check most easily come first.
    """
    table = _LostTable(game, ending.key_card)
    return table.no_landing() or table.too_few_landings() or table.no_run() or table.look_ahead()


def _needs(card: int) -> str:
    """The ranks that a card goes on, such as "6 or 8"."""
    rank = rank_of(card)
    return " or ".join([rank_name(other) for other in (rank - 1, rank + 1) if 0 <= other <= KING])


def _next_to(card: int, others: "Iterable[int]") -> list[int]:
    rank = rank_of(card)
    return [other for other in others if abs(rank_of(other) - rank) == 1]


class _LostTable:
    """A table that cannot be cleared. Each public method gives a reason, if its own holds."""

    def __init__(self, game: Game, key_card: int) -> None:
        self._game = game
        columns = [column for column in game.columns if column]
        self._exposed = [column[-1] for column in columns]
        cards = [card for column in columns for card in column]
        to_come = cards + list(game.stock)
        pile = game.piled(1)
        # A card's *landings* are the cards that it might still go on. Those under it cannot serve.
        self._landings: dict[int, list[int]] = {}
        self._buried: dict[int, list[int]] = {}
        for column in columns:
            for height, card in enumerate(column):
                buried = _next_to(card, column[:height])
                near = _next_to(card, to_come + pile if card == column[-1] else to_come)
                self._landings[card] = [other for other in near if other not in buried]
                self._buried[card] = buried
        # Where a reason holds for several cards, it names the key card, or else the neediest.
        self._cards = sorted(cards, key=lambda c: (c != key_card, len(self._landings[c]), c))

    def _on_table(self, cards: list[int]) -> list[int]:
        return [card for card in cards if card in self._landings]

    def no_landing(self) -> "Saying | None":
        for card in self._cards:
            if self._landings[card]:
                continue
            word = card_word(card)
            needs = _needs(card)
            buried = self._buried[card]
            if buried:
                which = "The only" if len(buried) == 1 else "Every"
                return f"{which} {needs} left for the {word} is buried under it.", [card] + buried
            if _next_to(card, self._game.piled(1)):
                return f"That was the last {needs}, and the {word} is still covered.", [card]
            return f"No {needs} is left for the {word} to go on.", [card]
        return None

    def too_few_landings(self) -> "Saying | None":
        """No two cards can go on the same one."""
        landings = self._landings
        for card in self._cards:
            own = landings[card]
            rivals = [other for other in self._cards if landings[other] == own]
            if len(own) == 1 and len(rivals) > 1:
                first, second = card_word(rivals[0]), card_word(rivals[1])
                sentence = f"The {first} and the {second} both need the {card_word(own[0])}."
                return sentence + " Only one can have it.", rivals[:2] + self._on_table(own)
        for card in self._cards:
            rank = rank_of(card)
            alike = [other for other in self._cards if rank_of(other) == rank]
            left = len({landing for other in alike for landing in landings[other]})
            if left < len(alike):
                count = number_word(len(alike))
                wanting = f"{count[0].upper()}{count[1:]} {rank_name(rank)}s"
                needs = what_fits(self._game.rule_set, rank)
                having = number_word(left)
                return f"{wanting} each need {needs}, with only {having} left for them.", alike
        return None

    def no_run(self) -> "Saying | None":
        game = self._game
        for card in game.piled(1) + list(game.stock):
            if _next_to(card, self._exposed):
                return None
        if game.stock:
            return "No uncovered card fits the pile, or any card in the stock.", self._exposed
        return f"Nothing fits the {card_word(game.piled(1)[0])}, and the stock is empty.", []

    def look_ahead(self) -> "Saying":
        """Follow every way to play on, and say what they have in common."""
        prospects = Prospects(self._game)
        stuck = prospects.stuck()
        if stuck:
            return self._why_stuck(stuck)
        for card in self._cards:
            rivals = prospects.stuck(together_with=card)
            if rivals:
                either = f"the {card_word(card)} or the {card_word(rivals[0])}"
                return f"You can still play {either}, but no longer both.", [card, rivals[0]]
        return "However you play on from here, a card will be left on the table.", []

    def _why_stuck(self, stuck: list[int]) -> "Saying":
        """`stuck` has the cards that can never go. Only the first in each column is to blame."""
        landings = self._landings
        firsts = [[card for card in column if card in stuck][-1:] for column in self._game.columns]
        blamed = [card for card in self._cards if [card] in firsts]
        if not self._game.stock:
            card = blamed[0]
            return f"The stock is empty, and no run can now reach the {card_word(card)}.", [card]
        for card in blamed:
            # An exposed card could go on a landing that is not stuck, so such a card is covered.
            if [landing for landing in landings[card] if landing not in stuck]:
                return self._too_late(card)
        card = blamed[0]
        own = landings[card]
        word = card_word(card)
        if len(own) > 1:
            sentence = f"The {word} has nothing to go on: no {_needs(card)} can ever be played."
        elif landings[own[0]] == [card]:
            sentence = f"The {word} and the {card_word(own[0])} have only each other to go on."
        else:
            sentence = f"The {word} needs the {card_word(own[0])}, which can no longer be played."
        return sentence, [card] + own

    def _too_late(self, card: int) -> "Saying":
        own = self._landings[card]
        word = card_word(card)
        if len(own) > 1:
            needs = what_fits(self._game.rule_set, rank_of(card))
            return f"The {word} cannot be uncovered in time to go on {needs}.", [card]
        on_table = self._on_table(own)
        needs = card_word(own[0]) if on_table else "stock's " + card_word(own[0])
        return f"The {word} needs the {needs}, but cannot be uncovered in time.", [card] + on_table
