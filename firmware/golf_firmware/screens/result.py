"""A finished game: a word for it over a golf hole, its score, par and best, and the ways on."""

from golf_core.advice.coach import Coach
from golf_core.deals import dates
from golf_core.deals.deal_table import LEVEL_NAMES
from golf_core.progress.attempt import DAILY
from golf_core.progress.diary import AIDED
from golf_core.progress.ledger import aid_of
from golf_core.progress.month import sum_up
from golf_core.progress.player import Player
from golf_core.progress.records import Result
from golf_core.progress.settings import ANIMATION
from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Spots
from golf_firmware.gfx.shapes import box, moved
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.input.controls import Controls
from golf_firmware.parts import Clock
from golf_firmware.text import words
from golf_firmware.text.headlines import CLEARED, headline
from golf_firmware.text.score_words import AID_WORDS, counted, golf_word
from golf_firmware.ui.dealer import Dealer
from golf_firmware.ui.screen import Nav, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_FIRST_LOOK_MS = 600  # in which even a slow run of presses does nothing
_FARTHEST = 17  # cards left, beyond which the ball lies no further from the cup


def _notes(player: Player, result: Result, standing: str) -> tuple[tuple[str, str], ...]:
    """Two lines, each in full and briefly. A daily's have the streak, and its month so far."""
    attempt = player.attempt
    aid = AID_WORDS[aid_of(result)]
    if attempt.slot != DAILY:
        counts = ""
        if aid_of(result) == AIDED and (result.hints or result.undos):
            counts = f"{counted(result.hints, 'hint')}, {counted(result.undos, 'undo')}"
        return (
            (words.dotted(standing, LEVEL_NAMES[attempt.level]), standing),
            (words.dotted(aid, counts), aid),
        )
    today = max(player.last_day or 0, attempt.occasion)
    year, month, date = dates.date_of(attempt.occasion)
    first = attempt.occasion - date + 1
    days = range(first, min(first + dates.month_length(year, month), today + 1))
    played, at_par, cleared = sum_up(player.diary, days, attempt.game.rule_set)
    going = words.dotted(aid, f"Streak {player.diary.streak(today)}")
    so_far = f"{words.month_word(month)}: {played}/{len(days)}"
    return (
        (words.dotted(standing, going), going),
        (
            f"{so_far} played, {at_par} par, {cleared} clear",
            f"{so_far}, {at_par} par, {cleared} clear",
        ),
    )


class ResultScreen(Screen):
    """It lies over the table, which it hands undo and menu to."""

    needs = ("player", "dealer", "controls", "clock", "coach")
    mode = "table"

    def __init__(
        self,
        nav: Nav,
        player: Player,
        dealer: Dealer,
        controls: Controls,
        clock: Clock,
        coach: Coach,
        just_finished: bool,
    ) -> None:
        super().__init__(nav)
        self._player, self._dealer, self._clock = player, dealer, clock
        self._controls = controls
        game = player.attempt.game
        self.title = words.dotted(words.game_title(player.attempt), game.rule_set.title)
        self._since = self._now = clock.ticks_ms()
        self._celebration: Callable[[int], list[bytes]] | None = None
        self._picture: list[bytes] = []
        self.resume()
        if not just_finished:
            return
        controls.hush("", _FIRST_LOOK_MS)
        if (
            player.settings[ANIMATION]
            and not game.cards_left
            and game.score() == player.attempt.counted
        ):
            coach.make_room()  # beside the search's code, it would not keep the memory budget
            from golf_firmware.table.celebration import CELEBRATION_MS, celebration

            self._celebration = celebration(self.layout, self._spots)
            self._celebration_ms, self.animating = CELEBRATION_MS, True

    def prompts(self) -> Prompts:
        return self._controls.ending_prompts("Next")

    def cover(self) -> None:
        self._rest()
        self._spots, self._picture = Spots({}), []

    def resume(self) -> None:
        layout, attempt = self.layout, self._player.attempt
        self._spots = layout.spots("result")
        spots, par, result = self._spots, attempt.par, self._player.result_of(attempt)
        score, left = result.score, max(result.score, 0)
        lead = headline(score, par, attempt.best)
        if left:
            verdict = counted(left, "card") + " left"
            x, y = spots.cup
            ball = moved(
                spots.ball, x - spots.short[0] - min(left, _FARTHEST) * spots.short[1] // 4, y + 3
            )
        else:
            spare = f"{counted(-score, 'card') if score else 'None'} to spare"
            verdict = spare if lead == CLEARED else f"Cleared, {-score or 'none'} to spare"
            ball = b""
        if attempt.game.score() != score:
            verdict = "Earlier score stands"
        standing = "" if par is None else golf_word(score - par)
        notes = _notes(self._player, result, "" if standing == lead[:-1] else standing)
        self._picture = [spots.skies[not left or par is not None and score <= par]]
        self._picture += spots.scenery + [layout.baked(lead.replace(" ", "-"))]
        self._picture.append(ball + layout.label(spots.verdict, verdict, theme.BAR))
        for n, (name, number) in enumerate((("You", score), ("Par", par), ("Best", attempt.best))):
            self._picture.append(self._tile(n, name, "-" if number is None else str(number)))
        for n, note in enumerate(notes):
            down = n * spots.line if notes[0][0] else spots.line // 2
            line = layout.fitting(spots.note, *note)
            self._picture.append(layout.label(spots.note, line, theme.PALE, down))
        spots.skies.clear()  # the other one

    def _tile(self, n: int, name: str, number: str) -> bytes:
        label, spots = self.layout.label, self._spots
        x, y, width, height = spots.tile
        item = box(x, y, width, height, theme.SHADE if n else theme.WHITE, 5)
        item += label(spots.name, name, theme.PALE if n else theme.SHADE)
        item += label(spots.value, number, theme.WHITE if n else theme.INK)
        return moved(item, n * spots.step[0], n * spots.step[1])

    def items(self) -> list[bytes]:
        if not self._celebration:
            return self._picture
        ms = self._clock.ticks_diff(self._now, self._since)
        behind = 1 + len(self._spots.scenery)
        return self._picture[:behind] + self._celebration(ms) + self._picture[behind:]

    def _rest(self) -> None:
        self._celebration, self.animating = None, False

    def tick(self, now: int) -> bool:
        if self.animating and self._now == self._since:  # the first picture took a while
            self._since = self._clock.ticks_add(now, -1)
        self._now, since = now, self._clock.ticks_diff
        if not self.animating:
            return False
        if since(now, self._since) >= self._celebration_ms:
            self._rest()
        return True

    def key(self, name: str) -> Action:
        return "ok" if name == "n" else super().key(name)

    def tap(self, x: int, y: int) -> Action:
        return "" if self.animating else "draw"

    def act(self, action: Action) -> None:
        if action:
            self._rest()
        if action == "ok":
            if self._player.active == DAILY:  # on the calendar, it would deal the same day again
                self._controls.hush("ok")
            self._dealer.carry_on()
        elif action == self._controls.again:
            if self._controls.means_again():
                self._dealer.again()
        elif action in ("hint", self._controls.review):
            self.nav.open("review")
        elif action in ("draw", "right"):
            self.nav.close()
        elif action in ("undo", "menu"):
            self.nav.close()
            self.nav.stack[-1].act(action)
