"""Entering a deal's number."""

from golf_core.game.cards import LAST_DEAL
from golf_firmware.ui.digits import DigitsScreen


class DealNumberScreen(DigitsScreen):
    name = "DealNumber"
    title = "Deal number"
    last = LAST_DEAL

    def play(self, number: int) -> None:
        self.services.flow.numbered(number, self.services.player.rule_set)
