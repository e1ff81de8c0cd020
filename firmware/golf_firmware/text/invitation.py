"""What a friend is sent of a game: a link, and a line that tells no card, level or best score."""

from golf_core.deals.dates import iso_date
from golf_core.game.packed_game import pack_game
from golf_core.game.position import Game
from golf_core.game.rules import RULE_SETS, RuleSet
from golf_core.progress.attempt import DAILY, FREE, TOUR
from golf_core.progress.diary import AIDED, UNAIDED
from golf_core.progress.player import Player
from golf_core.progress.records import Result, aid_of
from golf_firmware.text.score_words import against_par, counted
from golf_firmware.text.words import day_word, occasion_word

LINK_KINDS = ("deal", "daily", "round")  # by slot
# By the diary's numbers, and of the lowest score.
HELP_WORDS = ("", "with Show me", "with help", "no help", "with help")


def fragment(slot: int, number: int, rule_set: RuleSet, vs: str = "") -> str:
    """A link from its # on. The `number` is a deal's, a day's or a round's."""
    text = f"#{LINK_KINDS[slot]}={iso_date(number) if slot == DAILY else number}"
    if rule_set.index:
        text += "&rules=" + rule_set.name
    return text + "&vs=" + vs if vs else text


def _outcome(score: int) -> str:
    if score > 0:
        return counted(score, "card") + " left"
    return f"cleared with {-score or 'none'} to spare"


def score_told(score: int, par: int | None, aid: str, first: int) -> str:
    standing = "" if par is None else against_par(score - par).lower()
    told = ", ".join([part for part in (_outcome(score), standing, aid) if part])
    return told if first == score else f"{told} (first try: {_outcome(first)})"


def shared_line(name: str, rule_set: RuleSet, told: str) -> str:
    title = f"Pico Golf, {name} ({rule_set.title})"
    return f"{title}: {told}." if told else title + ". Your go?"


def _help_told(result: Result) -> str:
    if aid_of(result) != AIDED:
        return HELP_WORDS[aid_of(result)]
    counts = ((result.hints, "hint"), (result.undos, "undo"))
    return "with " + (" and ".join([counted(*count) for count in counts if count[0]]) or "help")


class Invitation:
    """A hole goes as an ordinary deal, since a friend may be nowhere near it in their own game."""

    def __init__(self, player: Player, recent: Result | None = None) -> None:
        """To a `recent` game, or else to the one on the table."""
        attempt = player.attempt
        self._diary = player.diary
        self._played = recent or attempt
        self.deal = recent.deal if recent else attempt.game.deal
        self.rule_set = RULE_SETS[recent.rules_index] if recent else attempt.game.rule_set
        self.result = recent  # None for a game that has no score yet
        if not recent and attempt.counted is not None:
            self.result = player.result_of(attempt)

    def had_help(self) -> bool:
        return bool(self.result and aid_of(self.result) != UNAIDED)

    def packed_moves(self) -> str:
        """The link's `vs`. It is "" for a game that was given up, or whose moves are lost."""
        if not (self.result and self.result.moves):
            return ""
        return pack_game(Game(self.deal, self.rule_set.name), self.result.moves, self.had_help())

    def link(self) -> str:
        """From its # on."""
        vs = self.packed_moves()
        if self._played.slot == DAILY:
            return fragment(DAILY, self._played.occasion, self.rule_set, vs)
        return fragment(FREE, self.deal, self.rule_set, vs)

    def line(self) -> str:
        played, result = self._played, self.result
        name = occasion_word(played) if played.slot == TOUR else f"deal {self.deal}"
        scores = None
        if played.slot == DAILY:
            name = "daily of " + day_word(played.occasion)
            scores = self._diary.scores(played.occasion, self.rule_set.index)
        told = ""
        if result:
            first = scores[0] if scores else result.score
            told = score_told(result.score, result.par, _help_told(result), first)
        return shared_line(name, self.rule_set, told)
