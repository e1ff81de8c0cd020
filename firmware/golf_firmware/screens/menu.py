"""The main menu."""

from golf_core.deals.deal_table import LEVEL_NAMES
from golf_core.deals.endings import COUNT
from golf_core.game.rules import RULE_SETS
from golf_core.progress.attempt import DAILY, FREE, HOLE
from golf_core.progress.settings import LEVEL, RULE_SET
from golf_core.progress.ticks import count_ticks
from golf_firmware.input.actions import Action
from golf_firmware.screens.calendar import CalendarScreen
from golf_firmware.screens.deal_number import DealNumberScreen
from golf_firmware.screens.help import HelpScreen
from golf_firmware.screens.practice import PracticeScreen
from golf_firmware.screens.recent import RecentScreen
from golf_firmware.screens.records import RecordsScreen
from golf_firmware.screens.rounds import RoundsScreen
from golf_firmware.screens.settings import SettingsScreen
from golf_firmware.screens.unseen import UnseenScreen
from golf_firmware.text import words
from golf_firmware.ui.lists import ListScreen, Row
from golf_firmware.ui.services import Services
from golf_firmware.ui.stand_in import StandIn

# By `Today.daily_waits`: no daily waits, one does, or one may.
_DAILY_TITLES = ("", "New daily", "New day?")
_DAILY_VALUES = ("", "New", "New?")


class MenuScreen(ListScreen):
    name = "Menu"
    stand_in: StandIn

    def __init__(self, services: Services, stand_in: StandIn) -> None:
        """Most screens open over the menu, and the largest need the room that its code takes."""
        super().__init__(services)
        self.stand_in = stand_in
        self.chosen, self._first = stand_in.rows_at

    def cover(self) -> None:
        self.stand_in.rows_at = (self.chosen, self._first)

    def refresh(self) -> None:
        self.title = words.dotted("Menu", _DAILY_TITLES[self.services.today.daily_waits()])
        super().refresh()

    def make_rows(self) -> list[Row]:
        """Every row keeps its place. One that has nothing to do just now is faded."""
        nav, player, flow = self.nav, self.services.player, self.services.flow
        game = player.attempt.game
        undone = len(game.history) - len(game.moves)
        hole = player.slots[HOLE]
        hole_name = words.occasion_word(hole) if hole else ""
        free = player.slots[FREE]
        set_aside = ""
        if player.active != FREE and free and free.game.cards_left:
            set_aside = f"#{free.game.deal}"
        solved = f"{count_ticks(player.records)}/{COUNT}"
        return [
            ("New game", LEVEL_NAMES[player.settings[LEVEL]] or "Any", flow.new_game),
            ("Today's deal", self._daily_value(), lambda: flow.ask_date(self._open_calendar)),
            ("Round of nine", hole_name, lambda: nav.open(RoundsScreen)),
            ("Restart", "", flow.restart if game.moves else None),
            ("Settings", "", lambda: nav.open(SettingsScreen)),
            ("Help", "", lambda: nav.open(HelpScreen)),
            ("Practice", solved, lambda: nav.open(PracticeScreen)),
            ("Show me", "", flow.show_me),
            ("Redo", str(undone or ""), self._redo if undone else None),
            ("Back to game", set_aside, (lambda: flow.resume(FREE)) if set_aside else None),
            ("Unseen cards", "", lambda: nav.open(UnseenScreen)),
            ("Deal number", "", lambda: nav.open(DealNumberScreen)),
            ("Rules", player.rule_set.title, self._next_rules),
            ("Recent games", "", lambda: nav.open(RecentScreen)),
            ("Records", "", lambda: nav.open(RecordsScreen)),
        ]

    def _daily_value(self) -> str:
        daily = self.services.player.slots[DAILY]
        if daily and daily.in_progress():
            return "Unfinished"
        return _DAILY_VALUES[self.services.today.daily_waits()]

    def act(self, action: Action) -> None:
        if action == "new":
            self.services.flow.new_game()
        else:
            super().act(action)

    def _redo(self) -> None:
        """The menu stays open, so that another press redoes another move."""
        player = self.services.player
        game = player.attempt.game
        player.play(game.history[len(game.moves)])
        if game.history == game.moves:
            self.services.controls.hush()
            self.services.flow.home()
        else:
            self.refresh()

    def _next_rules(self) -> None:
        player = self.services.player
        player.choose(RULE_SET, (player.settings[RULE_SET] + 1) % len(RULE_SETS))
        self.refresh()
        self.title = "From the next deal"

    def _open_calendar(self, today: int) -> None:
        self.nav.open(CalendarScreen, today, self.services.player.rule_set)
