"""What is said of a finished game."""

from golf_core.deals import dates
from golf_core.deals.deal_table import LEVEL_NAMES
from golf_core.progress.attempt import DAILY
from golf_core.progress.diary import AIDED
from golf_core.progress.ledger import aid_of
from golf_core.progress.month import sum_up
from golf_core.progress.player import Player
from golf_core.progress.records import Result
from golf_firmware.text import words
from golf_firmware.text.headlines import CLEARED, headline
from golf_firmware.text.score_words import AID_WORDS, counted, golf_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    # Two lines, each in full and then briefly, for a small screen.
    Notes = tuple[tuple[str, str], tuple[str, str]]


class ResultWords:
    def __init__(self, player: Player) -> None:
        """For the game on the table."""
        attempt = player.attempt
        self._player = player
        self._result = result = player.result_of(attempt)
        par = attempt.par
        self.score = score = result.score
        self.is_good = score <= 0 or (par is not None and score <= par)
        self.headline = headline(score, par, attempt.best)
        self.numbers = [
            (name, "-" if number is None else str(number))
            for name, number in (("You", score), ("Par", par), ("Best", attempt.best))
        ]
        if attempt.game.score() != score:
            self.verdict = "Earlier score stands"
        elif score > 0:
            self.verdict = counted(score, "card") + " left"
        elif self.headline == CLEARED:
            self.verdict = (counted(-score, "card") if score else "None") + " to spare"
        else:
            self.verdict = f"Cleared, {-score or 'none'} to spare"

    def notes(self) -> "Notes":
        player = self._player
        par = player.attempt.par
        standing = "" if par is None else golf_word(self.score - par)
        if standing + "!" == self.headline:
            standing = ""
        write = _daily_notes if player.attempt.slot == DAILY else _notes
        return write(player, self._result, standing)


def _notes(player: Player, result: Result, standing: str) -> "Notes":
    aid = AID_WORDS[aid_of(result)]
    counts = ""
    if aid_of(result) == AIDED and (result.hints or result.undos):
        counts = f"{counted(result.hints, 'hint')}, {counted(result.undos, 'undo')}"
    return (
        (words.dotted(standing, LEVEL_NAMES[player.attempt.level]), standing),
        (words.dotted(aid, counts), aid),
    )


def _daily_notes(player: Player, result: Result, standing: str) -> "Notes":
    """A daily's have the streak, and its month so far."""
    day = player.attempt.occasion
    today = max(player.last_day or 0, day)
    year, month, date = dates.date_of(day)
    first = day - date + 1
    days = range(first, min(first + dates.month_length(year, month), today + 1))
    played, at_par, cleared = sum_up(player.diary, days, player.attempt.game.rule_set)
    streak = words.dotted(AID_WORDS[aid_of(result)], f"Streak {player.diary.streak(today)}")
    so_far = f"{words.month_word(month)}: {played}/{len(days)}"
    counts = f", {at_par} par, {cleared} clear"
    return (words.dotted(standing, streak), streak), (so_far + " played" + counts, so_far + counts)
