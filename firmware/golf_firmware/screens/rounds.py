"""Starting a round of nine, or going back to one."""

from golf_core.progress.attempt import HOLE
from golf_firmware.screens.round_number import RoundNumberScreen
from golf_firmware.screens.scorecard import ScorecardScreen
from golf_firmware.text import words
from golf_firmware.ui.lists import ListScreen, Row
from golf_firmware.ui.services import Services


class RoundsScreen(ListScreen):
    name = "Rounds"
    title = "Round of nine"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.chosen = 0 if services.player.slots[HOLE] else 1

    def make_rows(self) -> list[Row]:
        nav, player, flow = self.nav, self.services.player, self.services.flow
        hole = player.slots[HOLE]
        hole_name = words.occasion_word(hole) if hole else ""
        number = f"#{player.round.number}" if player.round else ""
        return [
            ("Carry on", hole_name, (lambda: flow.resume(HOLE)) if hole else None),
            ("New round", player.rule_set.title, flow.new_round),
            ("Round number", "", lambda: nav.open(RoundNumberScreen)),
            ("Scorecard", number, (lambda: nav.open(ScorecardScreen)) if number else None),
            ("End this hole", "", flow.end_hole if player.active == HOLE else None),
        ]
