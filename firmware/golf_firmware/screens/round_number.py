"""Entering a round's number."""

from golf_core.deals.schedule import LAST_ROUND
from golf_core.progress.attempt import HOLE
from golf_core.progress.player import Player
from golf_firmware.input.controls import Controls
from golf_firmware.ui.dealer import Dealer
from golf_firmware.ui.digits import DigitsScreen
from golf_firmware.ui.screen import Nav


class RoundNumberScreen(DigitsScreen):
    needs = ("controls", "player", "dealer")
    title = "Round number"
    verb = "Start"

    def __init__(self, nav: Nav, controls: Controls, player: Player, dealer: Dealer) -> None:
        super().__init__(nav, controls, player, LAST_ROUND, self._start)
        self._player, self._dealer = player, dealer

    def _start(self, number: int) -> None:
        player = self._player
        going = player.round if player.slots[HOLE] else None
        if going and going.number == number and going.rule_set is player.rule_set:
            self._dealer.resume(HOLE)
        else:
            self._dealer.new_round(number)
