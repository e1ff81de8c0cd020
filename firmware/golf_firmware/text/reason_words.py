"""The sentence that says why one run was better than another."""

from golf_core.advice.choice import CREDIT, TURNING_POINT
from golf_core.advice.reasons import COLUMN, DRAWS, ENDS, SCARCE
from golf_core.game.cards import KING, rank_of
from golf_core.game.position import DRAW, MOVES, Game
from golf_firmware.text.score_words import number_word, points_word
from golf_firmware.text.words import a_rank, card_word, rank_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_core.advice.choice import Choice
    from golf_core.advice.reasons import Reason
    from golf_core.advice.review import Lesson
    from golf_firmware.text.lesson_words import Told


def _some(count: int, *things: str) -> str:
    """Such as "no Queen", "two more cards" or "three 6s or 8s"."""
    plurals = [thing + "s" if count > 1 else thing for thing in things]
    return number_word(count) + " " + " or ".join(plurals)


def _these(cards: list[int]) -> str:
    """Cards of one rank."""
    if len(cards) == 1:
        return "the " + card_word(cards[0])
    return _some(len(cards), rank_name(rank_of(cards[0])))


def _too_few_to_land_on(game: Game, reason: "Reason") -> str:
    cards = reason.cards
    first = rank_of(cards[0])
    last = rank_of(cards[-1])
    stuck = number_word(len(cards) - reason.worse)
    if first != last:
        between = "and" if (first + 2) % (KING + 1) == last else "to"
        ranks = f"{rank_name(first)}s {between} {rank_name(last)}s"
        return f"leaves the {ranks} too few to land on, so {stuck} can never go."
    landings = _some(reason.worse, *[rank_name(r) for r in game.rule_set.landing_ranks(first)])
    if reason.key == SCARCE:
        only = "only " if reason.worse else ""
        return f"leaves {only}{landings} for {_these(cards)} to land on."
    if reason.worse:
        return f"leaves {landings} for {_these(cards)}, so {stuck} can never go."
    return f"leaves {landings}, so {_these(cards)} can never go."


def _awkward_cards(cards: list[int]) -> str:
    rank = rank_of(cards[0])
    if rank != rank_of(cards[-1]):
        return "leaves more Kings and Aces, which have one rank to land on."
    left = _these(cards) if len(cards) == 1 else f"more {rank_name(rank)}s"
    return f"leaves {left}, and {a_rank(rank)} goes only on {a_rank(KING - 1 if rank else 1)}."


def _fact(game: Game, worse: str, reason: "Reason") -> str:
    """`worse` is what to call the worse run, such as "your run"."""
    if reason.key == DRAWS:
        share = f"{reason.worse} of {game.heights[DRAW]}"
        return f"After {worse}, {share} draws start a run, but the other way {reason.better} do."
    if reason.key == COLUMN:
        columns = _some(reason.worse - reason.better, "more column")
        does = f"empties {columns}, so each draw has fewer choices."
    elif reason.key == ENDS:
        does = _awkward_cards(reason.cards)
    else:
        does = _too_few_to_land_on(game, reason)
    return f"{worse[0].upper()}{worse[1:]} {does}"


def _estimate(game: Game, worse: str, better: str) -> str:
    """For when no fact favours the caddie's run."""
    more = _some(len(better) - len(worse), "more card") if len(better) > len(worse) else ""
    if len(better) == game.cards_left:
        return "No estimate is needed: the caddie's run clears the table."
    if more and not game.heights[DRAW]:
        return f"No estimate is needed: the caddie's last run takes {more}."
    if more:
        return f"The caddie's estimate favours the run that takes {more}."
    return "This is the caddie's estimate: no simple count explains it."


def why_chosen(game: Game, run: str, other: str, reason: "Reason | None") -> str:
    """Why the caddie advises a run, and not the other."""
    if reason:
        return _fact(game, "the longer run" if len(other) > len(run) else "the other run", reason)
    return _estimate(game, other, run)


def _why_named(game: Game, choice: "Choice", reason: "Reason | None") -> str:
    """Why a review names this choice. The game is as it stood before it."""
    if choice.kind == CREDIT:
        if reason:
            return _fact(game, "the longer run", reason)
        held = card_word(game.top(MOVES.find(choice.other[0])))
        deed = "the shorter run" if choice.played else f"holding the {held} back"
        return f"By the caddie's estimate, {deed} saved {points_word(choice.halves)}."
    if reason:
        return _fact(game, "your run" if choice.played else "holding back", reason)
    if choice.halves <= 0 and len(choice.other) < game.cards_left:
        return "By the caddie's estimate, your choice was sound."
    return _estimate(game, choice.played, choice.other)


def _what_follows(game: Game, choice: "Choice") -> str:
    """What comes of the run that was not played. This explains the choice's number."""
    points = points_word(choice.halves)
    if choice.kind == CREDIT:
        return f"After this run, the caddie finishes {points} worse than you did."
    if len(choice.other) == game.cards_left:
        return "This run clears the table."
    if not game.heights[DRAW]:
        return f"The stock is empty, so this run saves exactly {points}."
    if choice.kind != TURNING_POINT:
        return f"By the caddie's estimate, this run saves about {points} on average."
    if choice.halves > 0:
        return f"This run saves about {points}, and the caddie goes on to clear."
    return "It was a close call, but after this run the caddie goes on to clear."


def in_words(game: Game, lessons: "list[Lesson]") -> "list[Told]":
    before = game.from_the_start()
    told: list[Told] = []
    for choice, reason in lessons:
        before.seek(choice.made)
        why = _why_named(before, choice, reason)
        told.append((choice, reason, why, _what_follows(before, choice)))
    return told
