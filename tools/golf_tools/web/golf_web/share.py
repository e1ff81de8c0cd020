"""The line that goes with a shared link. It tells no card, move, level or best score."""

from golf_core.deals.deal_table import look_up
from golf_core.deals.endings import COUNT
from golf_core.deals.schedule import daily_deal
from golf_core.game.rules import RuleSet
from golf_core.progress.attempt import DAILY, FREE, HOLE, TOUR, Attempt, Round
from golf_core.progress.diary import AIDED
from golf_core.progress.player import Player
from golf_core.progress.records import Result, aid_of
from golf_core.progress.ticks import count_ticks
from golf_firmware.text.score_words import against_par, counted
from golf_firmware.text.words import day_word, occasion_word

from .links import link_to, write_link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .links import Link

_HELP = ("", "with Show me", "with help", "no help", "with help")  # for the lowest score


def _help(result: Result) -> str:
    if aid_of(result) != AIDED:
        return _HELP[aid_of(result)]
    counts = ((result.hints, "hint"), (result.undos, "undo"))
    return "with " + (" and ".join([counted(*count) for count in counts if count[0]]) or "help")


def _outcome(score: int) -> str:
    if score > 0:
        return counted(score, "card") + " left"
    return f"cleared with {-score or 'none'} to spare"


def _result(score: int, par: int | None, aid: str, first: int) -> str:
    standing = "" if par is None else against_par(score - par).lower()
    line = ", ".join([part for part in (_outcome(score), standing, aid) if part])
    return line if first == score else f"{line} (first try: {_outcome(first)})"


def _game(player: Player) -> str:
    attempt = player.attempt
    score = attempt.counted
    if score is None:
        return ""
    scores = player.diary.scores(attempt.occasion, attempt.game.rule_set.index)
    first = scores[0] if attempt.slot == DAILY and scores else score
    return _result(score, attempt.par, _help(player.result_of(attempt)), first)


def _round(round_: Round, hole: Attempt | None) -> str:
    """A hole that has ended is counted, though it is not yet on the scorecard."""
    scores, helped = round_.scores, round_.helped
    if hole and hole.counted is not None:
        scores, helped = scores + [hole.counted], helped or hole.helped
    if not scores:
        return ""
    standing = against_par(sum(scores) - sum(round_.pars()[: len(scores)])).lower()
    aid = "with help" if helped else "no help"
    return f"{sum(scores)} after {counted(len(scores), 'hole')}, {standing}, {aid}"


def _titled(link: "Link", result: str, name: str = "") -> tuple[str, str]:
    slot, number, rule_set = link
    name = name or (f"round {number}" if slot == HOLE else f"deal {number}")
    if slot == DAILY:
        name = "daily of " + day_word(number)
    title = f"Pico Golf, {name} ({rule_set.title})"
    return f"{title}: {result}." if result else title + ". Your go?", write_link(link)


def share_day(player: Player, day: int, rule_set: RuleSet) -> tuple[str, str]:
    """The line and the link of a day in the calendar, with its lowest score."""
    scores, result = player.diary.scores(day, rule_set.index), ""
    if scores:
        par = look_up(daily_deal(day, rule_set), rule_set)[1]
        aid = player.diary.standing(day, rule_set.index)[1]
        result = _result(scores[1], par, _HELP[aid], scores[0])
    return _titled((DAILY, day, rule_set), result)


def share_practice(player: Player) -> tuple[str, str]:
    """No link names an ending, so this one is to the site alone."""
    return f"Pico Golf, practice: {count_ticks(player.records)} of {COUNT} endings solved.", ""


def share(player: Player, at_scorecard: bool) -> tuple[str, str]:
    """The line and the link: of the round, at its scorecard, or else of the game on the table."""
    attempt, round_ = player.attempt, player.round
    if round_ and (at_scorecard or player.active == HOLE):
        return _titled((HOLE, round_.number, round_.rule_set), _round(round_, player.slots[HOLE]))
    if attempt.slot == TOUR:  # which a friend may not have reached, and so gets as an ordinary deal
        game = attempt.game
        return _titled((FREE, game.deal, game.rule_set), _game(player), occasion_word(attempt))
    link = link_to(player, player.active)
    assert link
    return _titled(link, _game(player))
