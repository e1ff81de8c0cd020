"""Checks a review's reasons and sentences by counts of its own, which share no code with them."""

import re

from golf_core.advice.choice import CREDIT, MISTAKE, TURNING_POINT
from golf_core.advice.review import Review
from golf_core.game.position import replay
from golf_firmware.text.card_names import without_signs
from golf_firmware.text.reason_words import in_words
from golf_tools.players.compiled import compiled_caddie, follow

RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
SUITS = ["clubs", "diamonds", "hearts", "spades"]
NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
KEYS = ("strands", "scarce", "column", "draws", "ends")


def goes_on(rules, rank, pile):
    if rules in ("relaxed", "putt-putt"):
        return (rank - pile) % 13 in (1, 12)
    return abs(rank - pile) == 1 and not (rules == "dead-king" and pile == 12)


class After:
    """The cards once a run has really been played."""

    def __init__(self, game, run):
        after = replay(game.deal, game.rules, game.moves + run)
        self.rules = game.rules
        self.table = [card for column in after.columns for card in column]
        self.open = [column[-1] for column in after.columns if column]
        self.stock = sorted(after.stock)
        self.empty = 7 - len(self.open)
        self.fitting = sum(any(self.fits(top, card) for top in self.open) for card in self.stock)
        self.ends = [card for card in self.table if card // 4 in (0, 12)]
        spares = [len(self.under(self.like(card))) - len(self.like(card)) for card in self.table]
        self.spare = min(spares, default=99)

    def fits(self, card, pile):
        return goes_on(self.rules, card // 4, pile // 4)

    def like(self, card):
        return [other for other in self.table if other // 4 == card // 4]

    def under(self, cards):
        return [pile for pile in self.table + self.stock if any(self.fits(c, pile) for c in cards)]

    def stranded(self):
        """The cards that a largest matching leaves with nothing to land on."""
        taken = {}

        def place(card, tried):
            for pile in self.under([card]):
                if pile not in tried:
                    tried.add(pile)
                    if pile not in taken or place(taken[pile], tried):
                        taken[pile] = card
                        return True
            return False

        return sum(not place(card, set()) for card in self.table)


def first_fact(worse, better):
    if not better.table or not better.stock:
        return None
    wraps = goes_on(worse.rules, 0, 12)
    holds = (
        worse.stranded() > better.stranded(),
        worse.spare < better.spare and worse.spare <= 2,
        worse.empty > better.empty,
        worse.fitting <= better.fitting - 2,
        len(worse.ends) > len(better.ends) and not wraps,
    )
    return next((key for key, does in zip(KEYS, holds, strict=True) if does), None)


def some(count, *things):
    word = NUMBERS[count] if count < 10 else str(count)
    return f"{word} " + " or ".join(thing + "s" * (count > 1) for thing in things)


def these(cards):
    name = RANKS[cards[0] // 4]
    return f"the {name} of {SUITS[cards[0] % 4]}" if len(cards) == 1 else some(len(cards), name)


def _check_landings(reason, said, worse, better):
    cards = reason.cards
    assert set(cards) == {other for card in cards for other in worse.like(card)}
    landings = len(worse.under(cards))
    short = len(cards) - landings
    first, last = cards[0] // 4, cards[-1] // 4
    piles = [RANKS[r % 13] for r in (first - 1, first + 1) if goes_on(worse.rules, first, r % 13)]
    if reason.key == "scarce":
        assert first == last and -short == worse.spare
        assert said.replace("only ", "").endswith(
            f"leaves {some(landings, *piles)} for {these(cards)} to land on."
        )
        return
    otherwise = [card for card in better.table if card // 4 in {c // 4 for c in cards}]
    assert short > max(0, len(otherwise) - len(better.under(cards))), "it is this run's doing"
    assert short <= worse.stranded()
    if first != last:
        ranks = f"{RANKS[first]}s (and|to) {RANKS[last]}s"
        assert re.search(f"{ranks} too few to land on, so {NUMBERS[short]} can never go.$", said)
    elif landings:
        counts = f"{some(landings, *piles)} for {these(cards)}"
        assert said.endswith(f"leaves {counts}, so {NUMBERS[short]} can never go.")
    else:
        assert said.endswith(f"leaves {some(0, *piles)}, so {these(cards)} can never go.")


def check_reason(game, worse_run, better_run, reason, sentence):
    """The reason is the first that holds, rings the right cards, and is put truly."""
    worse, better = After(game, worse_run), After(game, better_run)
    said = without_signs(sentence)
    assert said.count(".") - said.count(".5") == 1, "one sentence"
    assert (reason and reason.key) == first_fact(worse, better)
    if not reason:
        assert "estimate" in said and "caddie's" in said
        if "more card" in said:
            assert some(len(better_run) - len(worse_run), "more card") in said
        assert ("clears the table" in said) == (not better.table and "saved" not in said)
        return
    assert reason.cards
    if reason.key == "column":
        assert f"empties {some(worse.empty - better.empty, 'more column')}," in said
        bottoms = {column[0] for column in game.columns if column}
        assert set(reason.cards) == bottoms & set(better.table) - set(worse.table)
    elif reason.key == "draws":
        assert f", {worse.fitting} of {len(worse.stock)} draws start a run," in said
        assert said.endswith(f"the other way {better.fitting} do.")
        assert set(reason.instead) == set(better.open) - set(worse.open)
        assert set(reason.cards) == (set(worse.open) - set(better.open) or set(reason.instead))
    elif reason.key == "ends":
        assert set(reason.cards) == set(worse.ends) - set(better.ends)
        for rank, rule in ((12, "a King goes only on a Queen"), (0, "an Ace goes only on a 2")):
            if all(card // 4 == rank for card in reason.cards):
                assert rule in said
                assert len(worse.like(rank * 4)) > len(better.like(rank * 4))
        assert len(reason.cards) > 1 or these(reason.cards) in said
    else:
        _check_landings(reason, said, worse, better)


def caddies_score(game, moves):
    return follow(compiled_caddie(), replay(game.deal, game.rules, moves))


def checked_review(game, *, is_fair=True):
    """Reviews a finished game, checks all that the review says, and returns that."""
    review = Review(game, None, is_fair=is_fair)
    review.do_all(compiled_caddie())
    told = in_words(game, review.lessons)
    choices = [choice for choice, *_ in told]
    assert choices == sorted(choices) and len({choice.made for choice in choices}) == len(choices)
    runs = [game.moves.count("d", 0, choice.made) for choice in choices if choice.kind != CREDIT]
    assert len(set(runs)) == len(runs), "no run is blamed twice"
    kinds = [choice.kind for choice in choices]
    assert kinds.count(CREDIT) <= 1 and len(kinds) - kinds.count(CREDIT) <= 3
    assert kinds.count(TURNING_POINT) == (is_fair and game.cards_left > 0)
    for (made, kind, played, other, halves), reason, why, what_follows in told:
        before = replay(game.deal, game.rules, game.moves[:made])
        assert played == game.moves[made:].split("d")[0] and sorted(played) != sorted(other)
        assert replay(game.deal, game.rules, before.moves + other).legal_moves() in ("d", "")
        assert halves > 0 or kind == TURNING_POINT
        assert (halves > 0 or len(other) == before.cards_left) != ("close call" in what_follows)
        if kind == CREDIT:
            check_reason(before, other, played, reason, why)
            assert len(other) > len(played)
            assert 2 * (caddies_score(game, before.moves + other) - game.score()) == halves
            continue
        if halves < 0:
            assert reason is None and "estimate" in why
        else:
            check_reason(before, played, other, reason, why)
        follow(compiled_caddie(), before)
        assert before.moves[made:].split("d")[0] == other, "the better run is the caddie's"
        if kind != MISTAKE:
            assert not before.cards_left
            later = range(made + 1, len(game.moves))
            assert all(caddies_score(game, game.moves[:n]) > 0 for n in later)
    return told
