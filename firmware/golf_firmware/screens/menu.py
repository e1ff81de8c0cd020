"""The main menu: the game on the table, and then all that the player may go on to."""

from golf_core.deals.deal_table import LEVEL_NAMES
from golf_core.deals.endings import COUNT
from golf_core.progress.attempt import DAILY, FREE, HOLE, TOUR
from golf_core.progress.handicap import handicap_of
from golf_core.progress.settings import LEVEL
from golf_core.progress.stars import all_stars, has_finished_tour
from golf_core.progress.ticks import count_ticks
from golf_firmware.gfx import theme
from golf_firmware.input.actions import Action
from golf_firmware.screens.help import HelpScreen
from golf_firmware.screens.new_game import NewGameScreen
from golf_firmware.screens.practice import PracticeScreen
from golf_firmware.screens.rounds import RoundsScreen
from golf_firmware.screens.settings import SettingsScreen
from golf_firmware.screens.this_game import ThisGameScreen
from golf_firmware.screens.tour import TourScreen
from golf_firmware.text import words
from golf_firmware.text.score_words import tenths_word
from golf_firmware.ui.lists import WAITING, ListScreen, Row
from golf_firmware.ui.services import Services
from golf_firmware.ui.stand_in import StandIn

_NEW_GAME = 1  # the row that the cursor starts on
# By `Today.daily_waits`: no daily waits, one does, or one may.
_DAILY_VALUES = ("", WAITING + "New", WAITING + "New?")


class MenuScreen(ListScreen):
    name = title = "Menu"
    first_fill = theme.BAR

    def __init__(self, services: Services, stand_in: StandIn) -> None:
        """Most screens open over the menu, and the largest need the room that its code takes."""
        super().__init__(services, stand_in, _NEW_GAME)
        spots = self.layout.spots("menu")
        self.pitch, self.gap = spots.pitch, spots.gap

    def make_rows(self) -> list[Row]:
        nav, player = self.nav, self.services.player
        attempt, hole = player.attempt, player.slots[HOLE]
        on_table = words.occasion_word(attempt) or f"#{attempt.game.deal}"
        round_value = WAITING + words.occasion_word(hole) if hole else ""
        solved = f"{count_ticks(player.records)}/{COUNT}"
        handicap = handicap_of(player.records)
        standing = "" if handicap is None else "Handicap " + tenths_word(handicap)
        return [
            ("This game", on_table, lambda: nav.open(ThisGameScreen)),
            ("New game", self._free_value(), lambda: nav.open(NewGameScreen)),
            ("Tour", self._tour_value(), lambda: nav.open(TourScreen)),
            ("Today's deal", self._daily_value(), self.services.flow.open_calendar),
            ("Round of nine", round_value, lambda: nav.open(RoundsScreen)),
            ("Practice", solved, lambda: nav.open(PracticeScreen)),
            ("Records", standing, self.services.flow.open_records),
            ("Settings", "", lambda: nav.open(SettingsScreen)),
            ("How to play", "", lambda: nav.open(HelpScreen)),
        ]

    def _free_value(self) -> str:
        player = self.services.player
        free = player.slots[FREE]
        if player.active != FREE and free and free.in_progress():
            return WAITING + "or carry on"
        return LEVEL_NAMES[player.settings[LEVEL]] or "Any"

    def _tour_value(self) -> str:
        player = self.services.player
        going = player.slots[TOUR]
        if going and going.in_progress():
            return WAITING + words.occasion_word(going)
        stars = all_stars(player.records)
        won = "Won " if has_finished_tour(player.records) else ""
        return f"{won}{theme.STAR} {stars}" if stars else ""

    def _daily_value(self) -> str:
        daily = self.services.player.slots[DAILY]
        if daily and daily.in_progress():
            return WAITING + "Unfinished"
        return _DAILY_VALUES[self.services.today.daily_waits()]

    def act(self, action: Action) -> None:
        if action == "new":
            self.services.flow.new_game()
        else:
            super().act(action)
