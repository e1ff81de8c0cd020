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

    def make_rows(self) -> list[Row]:
        player, dealer = self._player, self._dealer
        hole = player.slots[HOLE]
        rows: list[Row] = []
        if hole:
            rows.append(("Carry on", f"Hole {hole.occasion + 1}", lambda: dealer.resume(HOLE)))
        rows.append(("New round", player.rule_set.title, dealer.new_round))
        rows.append(("Round number", "", "round_number"))
        if player.round:
            rows.append(("Scorecard", f"#{player.round.number}", "scorecard"))
        return rows
