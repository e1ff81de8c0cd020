"""Going from one game to another. Whatever would forfeit progress asks first."""

from golf_core.deals.schedule import LAST_ROUND
from golf_core.game.position import Game
from golf_core.game.rules import RuleSet
from golf_core.progress.attempt import DAILY, FREE, HOLE, SPOILT
from golf_core.progress.player import Player
from golf_firmware.ui.screen import Nav

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Dealer:
    def __init__(self, nav: Nav, player: Player, random: "Callable[[], int]") -> None:
        self._nav, self._player, self._random = nav, player, random

    def home(self) -> None:
        """Close every screen and show the game, or its result if it is over."""
        self._nav.switch("table")
        if not self._player.attempt.game.legal_moves():
            self._nav.open("result", False)

    def resume(self, slot: int) -> None:
        self._player.switch(slot)
        self.home()

    def deal(self, slot: int, deal: "Callable[[], None]", *for_table: object) -> None:
        """Call `deal`, which replaces the game in this slot, unless the player says no."""

        def go() -> None:
            deal()
            self._nav.switch("table", *for_table)

        old = self._player.at_stake(slot)
        if not old:
            go()
        elif slot == HOLE:
            self._nav.open("dialog", "Leave this round?", "leave-round", go)
        else:
            text = "leave-daily" if slot == DAILY else "leave-game"
            self._nav.open("dialog", f"Leave #{old.game.deal}?", text, go)

    def new_game(self) -> None:
        self.deal(FREE, lambda: self._player.deal_any(self._random()))

    def numbered(self, number: int, rule_set: RuleSet) -> None:
        self.deal(FREE, lambda: self._player.deal(number, rule_set))

    def play_on(self, game: Game, warning: tuple[str, bool] | None) -> None:
        self.deal(FREE, lambda: self._player.play_on(game), warning)

    def daily(self, day: int, rule_set: RuleSet) -> None:
        going = self._player.daily_for(day, rule_set)
        if going and going.game.cards_left:
            self.resume(DAILY)
        else:
            self.deal(DAILY, lambda: self._player.deal_daily(day, rule_set))

    def new_round(self, number: int = 0, rule_set: RuleSet | None = None) -> None:
        """With no number, any round."""
        chosen = number or (self._random() >> 8) % LAST_ROUND + 1
        self.deal(HOLE, lambda: self._player.start_round(chosen, rule_set))

    def restart(self) -> None:
        self._nav.open("dialog", "Restart this deal?", "restart", self._restart)

    def _restart(self) -> None:
        self._player.restart()
        self.home()

    def again(self) -> None:
        """Another go at a finished game. A hole has only the one, so it is restarted."""
        player = self._player
        slot, game, occasion = player.active, player.attempt.game, player.attempt.occasion
        if slot == HOLE:
            self.restart()
        else:
            self.deal(slot, lambda: player.deal(game.deal, game.rule_set, slot, occasion))

    def show_me(self) -> None:
        """It asks before it gives away a daily or a hole."""
        attempt, nav = self._player.attempt, self._nav
        if attempt.slot == FREE or attempt.marks & SPOILT:
            nav.switch("show")
        else:
            question = "Spoil this daily?" if attempt.slot == DAILY else "Spoil this hole?"
            nav.open("dialog", question, "spoil", lambda: nav.switch("show"))

    def end_hole(self) -> None:
        if self._player.attempt.undecided():
            self._nav.open("dialog", "End this hole?", "leave-hole", self._finish_hole)
        else:
            self._finish_hole()

    def _finish_hole(self) -> None:
        self._player.finish_hole()
        self._fall_back()
        self._nav.open("scorecard")

    def _fall_back(self) -> None:
        self._player.fall_back(self._random())
        self._nav.switch("table")

    def carry_on(self) -> None:
        """From a finished game to whatever comes after it."""
        player = self._player
        if player.active == HOLE:
            self.end_hole()
        elif player.active == DAILY:
            day, rule_set = player.attempt.occasion, player.attempt.game.rule_set
            player.leave(DAILY)
            self._fall_back()
            self._nav.open("calendar", day, rule_set)
        else:
            self.new_game()
