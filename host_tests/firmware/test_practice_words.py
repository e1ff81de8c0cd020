"""Each sentence of Practice is read back, and what it claims is checked by playing every line."""

import re
from collections import Counter

import pytest

from golf_core.game.position import replay
from golf_firmware.text.practice_words import idea, why_wrong
from support.every_line import ENDINGS, losing_moves, on_table, runs_from, start_of, tables_left

FACES = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
NAMES = ["Ace", *FACES[1:10], "Jack", "Queen", "King"]
COUNTS = {"two": 2, "three": 3, "four": 4}
RANK = "(?:" + "|".join(NAMES) + ")"
PARTS = {
    "CARD": "((?:10|[2-9AJQK])[\r-\x10])",
    "RANKS": f"((?:an? )?{RANK}(?: or (?:an? )?{RANK})?)",
    "COUNT": r"([Tt]wo|[Tt]hree|[Ff]our|\d+)",
}


def meaning(part, text):
    if part == "CARD":
        return FACES.index(text[:-1]) * 4 + ord(text[-1]) - 13
    if part == "RANKS":
        return {NAMES.index(name) for name in re.findall(RANK, text)}
    return COUNTS.get(text.lower()) or int(text)


def read(sentence, forms):
    """The form that a sentence has, and the cards, ranks and counts that it names."""
    for form in forms:
        pattern = re.sub("|".join(PARTS), lambda part: PARTS[part[0]], re.escape(form))
        if match := re.fullmatch(pattern, sentence):
            parts = re.findall("|".join(PARTS), form)
            return form, [meaning(*pair) for pair in zip(parts, match.groups(), strict=True)]
    raise AssertionError(f"no check for {sentence!r}")


def neighbours(card):
    return {rank for rank in range(13) if abs(rank - card // 4) == 1}


class Facts:
    """Each check takes what a sentence names, and returns the cards that should be ringed."""

    def __init__(self, game, tables):
        self.game = game
        self.tables = tables
        self.table = on_table(game)
        self.showing = [column[-1] for column in game.columns if column]
        self.never = frozenset.intersection(*tables)

    def left(self, ranks):
        return {card for card in (*self.table, *self.game.stock) if card // 4 in ranks}

    def under(self, card):
        [column] = [column for column in self.game.columns if card in column]
        return set(column[: column.index(card)])

    def usable(self, card):
        cards = self.left(neighbours(card)) - self.under(card)
        fits_now = card in self.showing and self.game.pile // 4 in neighbours(card)
        return cards | {self.game.pile} if fits_now else cards

    def none_left(self, ranks, card):
        assert ranks == neighbours(card) and not self.left(ranks)
        assert self.game.pile // 4 not in ranks
        return {card}

    def that_was_the_last(self, ranks, card):
        assert ranks == neighbours(card) and not self.left(ranks)
        assert self.game.pile // 4 in ranks and card not in self.showing
        return {card}

    def all_buried(self, ranks, card):
        assert ranks == neighbours(card) and self.left(ranks) and not self.usable(card)
        return {card} | self.left(ranks)

    def one_buried(self, ranks, card):
        assert len(self.left(ranks)) == 1
        return self.all_buried(ranks, card)

    def both_need(self, first, second, needed):
        assert first != second and self.usable(first) == self.usable(second) == {needed}
        return {first, second} | ({needed} & set(self.table))

    def too_few(self, wanting, rank, ranks, having):
        alike = {card for card in self.table if {card // 4} == rank}
        assert len(alike) == wanting > having and ranks == neighbours(min(alike))
        assert len(set().union(*map(self.usable, alike))) == having
        return alike

    def no_run(self):
        assert self.game.stock and self.tables == {frozenset(self.table)}
        return set(self.showing)

    def game_over(self, pile):
        assert pile == self.game.pile and not self.game.legal_moves()
        return set()

    def out_of_reach(self, card):
        assert not self.game.stock and card in self.never
        return {card}

    def too_late(self, card, ranks):
        """It can be uncovered, and a card that it goes on can be played, but not in that order."""
        assert card in self.never and card not in self.showing and ranks == neighbours(card)
        [column] = [column for column in self.game.columns if card in column]
        assert column[column.index(card) + 1] not in self.never
        assert self.usable(card) - self.never
        return {card}

    def too_late_for_the_table(self, card, needed):
        assert self.usable(card) == {needed} and needed in self.table
        return self.too_late(card, neighbours(card)) | {needed}

    def too_late_for_the_stock(self, card, needed):
        assert self.usable(card) == {needed} and needed in self.game.stock
        return self.too_late(card, neighbours(card))

    def nothing_to_go_on(self, card, ranks):
        assert ranks == neighbours(card) and card in self.never and self.left(ranks) <= self.never
        return {card} | self.usable(card)

    def each_other(self, first, second):
        assert (self.usable(first), self.usable(second)) == ({second}, {first})
        return {first, second}

    def needs_a_stuck_card(self, card, needed):
        assert self.usable(card) == {needed} and needed in self.never
        return {card, needed}

    def not_both(self, first, second):
        assert not {first, second} & self.never
        assert all({first, second} & table for table in self.tables)
        return {first, second}

    def last_resort(self):
        assert all(self.tables)
        return set()


# By the rows of the table in docs/solver.md.
REASONS = {
    "nothing left to go on": {
        "No RANKS is left for the CARD to go on.": Facts.none_left,
        "That was the last RANKS, and the CARD is still covered.": Facts.that_was_the_last,
        "The only RANKS left for the CARD is buried under it.": Facts.one_buried,
        "Every RANKS left for the CARD is buried under it.": Facts.all_buried,
    },
    "too few to go on": {
        "The CARD and the CARD both need the CARD. Only one can have it.": Facts.both_need,
        "COUNT RANKSs each need RANKS, with only COUNT left for them.": Facts.too_few,
    },
    "no run": {
        "No uncovered card fits the pile, or any card in the stock.": Facts.no_run,
        "Nothing fits the CARD, and the stock is empty.": Facts.game_over,
    },
    "never played": {
        "The stock is empty, and no run can now reach the CARD.": Facts.out_of_reach,
        "The CARD cannot be uncovered in time to go on RANKS.": Facts.too_late,
        "The CARD needs the CARD, but cannot be uncovered in time.": Facts.too_late_for_the_table,
        "The CARD needs the stock's CARD, but cannot be uncovered in time.": (
            Facts.too_late_for_the_stock
        ),
        "The CARD has nothing to go on: no RANKS can ever be played.": Facts.nothing_to_go_on,
        "The CARD and the CARD have only each other to go on.": Facts.each_other,
        "The CARD needs the CARD, which can no longer be played.": Facts.needs_a_stuck_card,
    },
    "not both": {"You can still play the CARD or the CARD, but no longer both.": Facts.not_both},
    "last resort": {
        "However you play on from here, a card will be left on the table.": Facts.last_resort
    },
}
CHECKS = {form: check for forms in REASONS.values() for form, check in forms.items()}


def test_every_losing_move_of_every_ending_gets_a_true_reason_and_few_get_the_last_resort():
    first_turn, later = Counter(), Counter()
    for ending in ENDINGS:
        for game, tables in losing_moves(ending):
            moves = game.moves
            sentence, cards = why_wrong(ending, game)
            form, named = read(sentence, CHECKS)
            assert sorted(cards) == sorted(CHECKS[form](Facts(game, tables), *named)), sentence
            assert len(sentence) <= 72 and game.moves == moves
            counts = later if "d" in moves[len(ending.moves) : -1] else first_turn
            counts[form] += 1
    for reason, forms in REASONS.items():
        print(reason, *(sum(counts[form] for form in forms) for counts in (first_turn, later)))
    assert set(first_turn + later) == set(CHECKS)
    [last_resort] = REASONS["last resort"]
    assert not first_turn[last_resort] and later[last_resort] < later.total() / 100


def after_run(ending, run):
    return replay(ending.deal, ending.rules, ending.moves + run)


def full_runs(ending):
    return [run for run, is_full in runs_from(start_of(ending)) if is_full]


def never_goes_after(ending, runs, card):
    return all(card in table for run in runs for table in tables_left(after_run(ending, run)))


def one_run_takes(ending, length, card):
    [run] = [run for run in full_runs(ending) if len(run) >= length]
    assert len(run) == length and after_run(ending, run).pile == card
    assert ending.solution.startswith(run)


def none_to_spare(ending, card, ranks):
    game = start_of(ending)
    rivals = [other for other in on_table(game) if other // 4 == card // 4]
    left = [other for other in (*on_table(game), *game.stock, game.pile) if other // 4 in ranks]
    assert ranks == neighbours(card) and len(left) == len(rivals)


def empties_no_column(ending, card):
    game = start_of(ending)
    kept = after_run(ending, ending.solution.partition("d")[0])
    assert kept.columns.count(()) == game.columns.count(()) and (card,) in kept.columns
    assert neighbours(card) & {other // 4 for other in game.stock}


def longest_run_loses(ending, card):
    runs = full_runs(ending)
    most = max(map(len, runs))
    assert never_goes_after(ending, [run for run in runs if len(run) == most], card)


def every_full_run_loses(ending, card):
    assert never_goes_after(ending, full_runs(ending), card)


IDEAS = {
    "One run takes COUNT cards and ends on the CARD. Trace it before you play.": one_run_takes,
    "The CARD goes only on RANKS, and there is none to spare.": none_to_spare,
    "Find a run that empties no column. The CARD will fit a later draw.": empties_no_column,
    "After the longest run, the CARD could never go. What does it need?": longest_run_loses,
    "If you play until nothing fits, the CARD can never go. What does it need?": (
        every_full_run_loses
    ),
}


@pytest.mark.parametrize("theme", range(5))
def test_each_idea_is_true_of_its_position_and_rings_the_card_that_it_names(theme):
    for ending in ENDINGS[15 * theme : 15 * theme + 15]:
        sentence, [card] = idea(ending)
        form, named = read(sentence, IDEAS)
        assert form == list(IDEAS)[theme] and len(sentence) <= 72
        assert card in named and card in on_table(start_of(ending))
        IDEAS[form](ending, *named)
