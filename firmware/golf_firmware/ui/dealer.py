"""Going from one game to another. Whatever would forfeit progress asks first."""

from golf_core.deals.schedule import LAST_ROUND
from golf_core.game.position import Game
from golf_core.game.rules import RuleSet
from golf_core.progress.attempt import DAILY, FREE, HOLE, TIMELY, Attempt
from golf_core.progress.player import Player
from golf_core.progress.today import WAITS, Today
from golf_firmware.text.words import day_word
from golf_firmware.ui.screen import Nav

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Dealer:
    def __init__(self, nav: Nav, player: Player, today: Today, random: "Callable[[], int]") -> None:
        self._nav, self._player, self._today, self._random = nav, player, today, random

    def home(self) -> None:
        """Close every screen and show the game, or its result if it is over."""
        self._nav.switch("table")
        if self._player.attempt.game.is_over():
            self._nav.open("result", False)

    def resume(self, slot: int) -> None:
        self._player.switch(slot)
        self.home()

    def deal(self, slot: int, deal: "Callable[[], None]", *for_table: object) -> None:
        """Call `deal`, which replaces the game in this slot, unless the player says no."""

        def go() -> None:
            deal()
            self._nav.switch("table", *for_table)

        if old := self._player.at_stake(slot):
            self._ask_to_leave(old, go)
        else:
            go()

    def _ask_to_leave(self, old: Attempt, then: "Callable[[], None]") -> None:
        if old.slot == HOLE:
            self._nav.open("dialog", "Leave this round?", "leave-round", then, "Give up")
            return
        name = f"{day_word(old.occasion)}'s daily" if old.slot == DAILY else f"#{old.game.deal}"
        question, streak = f"Leave {name}?", self._player.streak_at_stake(old)
        if streak:
            note = f"Streak at stake: {streak}"
            self._nav.open("dialog", question, "leave-streak", then, "Give up", note)
        elif old.counted is not None:
            self._nav.open("dialog", question, "leave-replay", then)
        elif (clears := self._player.records.tallies[old.game.rule_set.index].streak) > 1:
            note = f"Ends {clears} clears in a row."
            self._nav.open("dialog", question, "leave-game", then, "Give up", note)
        else:
            self._nav.open("dialog", question, "leave-game", then)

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
        if attempt.slot == FREE:
            nav.switch("show")
        else:
            question = "Spoil this daily?" if attempt.slot == DAILY else "Spoil this hole?"
            nav.open("dialog", question, "spoil", lambda: nav.switch("show"))

    def end_hole(self) -> None:
        hole = self._player.attempt
        if hole.game.is_over():
            self._finish_hole()
        else:
            text = "leave-hole" if hole.counted is None else "leave-replay"
            self._nav.open("dialog", "End this hole?", text, self._finish_hole, "End it")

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
            played = player.attempt
            player.leave(DAILY)
            self._fall_back()
            self.ask_date(lambda today: self._calendar_after(played, today))
        else:
            self.new_game()

    def _calendar_after(self, played: Attempt, today: int) -> None:
        """It opens at the day just played, unless that was the latest and now another waits."""
        day, rule_set = played.occasion, played.game.rule_set
        if played.marks & TIMELY and day < today and self._today.daily_waits() == WAITS:
            day, rule_set = today, self._player.rule_set
        self._nav.open("calendar", day, rule_set)

    def ask_date(self, then: "Callable[[int], None]") -> None:
        """Call `then` with today's date, after asking the player if it is not known."""
        nav, depth = self._nav, len(self._nav.stack)

        def told(day: int) -> None:
            self._today.tell(day)
            nav.unwind(depth)
            then(day)

        today = self._today.day()
        if today is not None:
            then(today)
        else:
            nav.open("date" if self._player.last_day is None else "which_day", told)
