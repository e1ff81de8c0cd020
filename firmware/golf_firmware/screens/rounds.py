"""Starting a round of nine, or going back to one."""

from golf_core.progress.attempt import HOLE
from golf_core.progress.player import Player
from golf_firmware.ui.dealer import Dealer
from golf_firmware.ui.lists import ListScreen, Row
from golf_firmware.ui.screen import Nav


class RoundsScreen(ListScreen):
    needs = ("player", "dealer")
    title = "Round of nine"

    def __init__(self, nav: Nav, player: Player, dealer: Dealer) -> None:
        self._player, self._dealer = player, dealer
        super().__init__(nav)
        self.chosen = 0 if player.slots[HOLE] else 1

    def make_rows(self) -> list[Row]:
        player, dealer = self._player, self._dealer
        hole = player.slots[HOLE]
        going = f"Hole {hole.occasion + 1}" if hole else ""
        card = f"#{player.round.number}" if player.round else ""
        return [
            ("Carry on", going, (lambda: dealer.resume(HOLE)) if hole else ""),
            ("New round", player.rule_set.title, dealer.new_round),
            ("Round number", "", "round_number"),
            ("Scorecard", card, "scorecard" if card else ""),
            ("End this hole", "", dealer.end_hole if player.active == HOLE else ""),
        ]
