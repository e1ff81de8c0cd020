"""The line that goes with a shared link. It tells no card, move, level or best score."""

from golf_core.progress.attempt import DAILY, HOLE, SHOWN, Attempt, Round
from golf_core.progress.player import Player
from golf_firmware.ui.score_words import against_par, counted
from golf_firmware.ui.words import day_word

from .links import link_to, write_link


def _help(attempt: Attempt) -> str:
    if attempt.marks & SHOWN:
        return "with Show me"
    if not attempt.helped:
        return "no help"
    counts = ((attempt.hints, "hint"), (attempt.undos, "undo"))
    return "with " + (" and ".join([counted(*count) for count in counts if count[0]]) or "help")


def _outcome(score: int) -> str:
    if score > 0:
        return counted(score, "card") + " left"
    return f"cleared with {-score or 'none'} to spare"


def _game(player: Player) -> str:
    attempt = player.attempt
    if attempt.undecided():
        return ""
    score = attempt.score()
    parts = [_outcome(score)]
    if attempt.par is not None:
        parts.append(against_par(score - attempt.par).lower())
    parts.append(_help(attempt))
    scores = player.diary.scores(attempt.occasion, attempt.game.rule_set.index)
    if attempt.slot == DAILY and scores and scores[0] != score:
        return ", ".join(parts) + f" (first try: {_outcome(scores[0])})"
    return ", ".join(parts)


def _round(round_: Round, hole: Attempt | None) -> str:
    """A hole that has ended is counted, though it is not yet on the scorecard."""
    scores, helped = round_.scores, round_.helped
    if hole and not hole.undecided():
        scores, helped = scores + [hole.score()], helped or hole.helped
    if not scores:
        return ""
    standing = against_par(sum(scores) - sum(round_.pars()[: len(scores)])).lower()
    aid = "with help" if helped else "no help"
    return f"{sum(scores)} after {counted(len(scores), 'hole')}, {standing}, {aid}"


def share(player: Player, at_scorecard: bool) -> tuple[str, str]:
    """The line and the link: of the round, at its scorecard, or else of the game on the table."""
    link, round_ = link_to(player, player.active), player.round
    assert link
    if round_ and (at_scorecard or player.active == HOLE):
        link = (HOLE, round_.number, round_.rule_set)
        name, result = f"round {round_.number}", _round(round_, player.slots[HOLE])
    else:
        name = "daily of " + day_word(link[1]) if player.active == DAILY else f"deal {link[1]}"
        result = _game(player)
    title = f"Pico Golf, {name} ({link[2].title})"
    return f"{title}: {result}." if result else title + ". Your go?", write_link(link)
