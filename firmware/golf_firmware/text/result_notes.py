"""The two lines under a result, which take a while to work out."""

from golf_core.deals.deal_table import LEVEL_NAMES
from golf_core.progress.attempt import DAILY, FREE, HELPED_HERE, TOUR
from golf_core.progress.diary import AIDED
from golf_core.progress.handicap import has_outgrown, trend_of
from golf_core.progress.player import Player
from golf_core.progress.records import Result, aid_of, is_unaided_clear
from golf_core.progress.settings import LEVEL, LIVE_SIGN, OPEN_STOCK
from golf_core.progress.stars import is_struggling, stars_at, stars_earned
from golf_firmware.gfx.theme import ARROWS
from golf_firmware.text.daily_notes import daily_notes
from golf_firmware.text.headlines import headline
from golf_firmware.text.score_words import AID_WORDS, change_word, counted, golf_word, tenths_word
from golf_firmware.text.words import dotted

TYPE_CHECKING = False
if TYPE_CHECKING:
    Line = tuple[str, ...]  # in full, and then ever more briefly, for a small screen
    Notes = tuple[Line, Line]

# By the stars that a game has earned.
_NEXT_STAR = (
    "A clear earns a star",
    "Par earns two stars",
    "Under par earns three stars",
    "Three stars!",
)


def notes_on(player: Player) -> "Notes":
    """For the game on the table."""
    attempt = player.attempt
    result = player.result_of(attempt)
    standing = "" if attempt.par is None else golf_word(result.score - attempt.par)
    if standing + "!" == headline(result.score, attempt.par, attempt.best):
        standing = ""
    handicap = _handicap(player, result)
    if result.slot == TOUR:
        advice = _tour_advice(player, result)
        return ((advice,), handicap) if handicap else ((standing,), (advice,))
    if result.slot == DAILY:
        return daily_notes(player, standing, AID_WORDS[aid_of(result)], handicap)
    return _notes(player, result, standing, handicap)


def _handicap(player: Player, result: Result) -> "Line":
    """How this game moved it. Empty if it did not count, or if there is no handicap yet."""
    trend = trend_of(player.records)[-2:]
    if not trend or player.records.handicap.serial != result.serial:
        return ()
    now = tenths_word(trend[-1])
    if len(trend) == 1:
        return f"Your first handicap is {now}", "Handicap " + now, "Hcp " + now
    change = trend[1] - trend[0]
    arrow = ARROWS["up" if change > 0 else "down"] + tenths_word(abs(change)) if change else ""
    return f"Handicap {now}, {change_word(change)}", f"Handicap {now} {arrow}", f"Hcp {now} {arrow}"


def _tour_advice(player: Player, result: Result) -> str:
    """Why the game earned no more stars than it did, or what would."""
    stars = stars_earned(result)
    kept = stars_at(player.records, result.occasion)
    if is_struggling(player.recent):
        return "Stuck? Try Practice"
    if stars and result.marks & HELPED_HERE:
        if player.settings[OPEN_STOCK]:
            return "Open stock is help: one star"
        if player.settings[LIVE_SIGN]:
            return "Show if winnable is help"
        return "With help, one star at most"
    if stars and result.score != result.first:
        return "Playing on is help" if stars > 1 else "With help, one star at most"
    return "The hole keeps " + counted(kept, "star") if kept > stars else _NEXT_STAR[stars]


def _next_level(player: Player, result: Result) -> str:
    """A suggestion, after a clear at a level that the player has outgrown."""
    level = player.attempt.level
    is_usual = result.slot == FREE and level == player.settings[LEVEL]
    if is_usual and is_unaided_clear(result) and has_outgrown(player.records, level):
        return f"Ready for {LEVEL_NAMES[level + 1]}?"
    return ""


def _notes(player: Player, result: Result, standing: str, handicap: "Line") -> "Notes":
    aid = AID_WORDS[aid_of(result)]
    level = LEVEL_NAMES[player.attempt.level]
    if handicap:
        if suggestion := _next_level(player, result):
            return (dotted(suggestion, "See New game"), suggestion), handicap
        return (dotted(standing, level, aid), dotted(standing, aid), aid), handicap
    counts = ""
    if aid_of(result) == AIDED and (result.hints or result.undos):
        counts = f"{counted(result.hints, 'hint')}, {counted(result.undos, 'undo')}"
    return (dotted(standing, level), standing), (dotted(aid, counts), aid)
