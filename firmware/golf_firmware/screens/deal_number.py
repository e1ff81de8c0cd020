"""Entering a deal's number."""

from golf_core.game.cards import LAST_DEAL
from golf_core.progress.player import Player
from golf_firmware.input.controls import Controls
from golf_firmware.ui.dealer import Dealer
from golf_firmware.ui.digits import DigitsScreen
from golf_firmware.ui.screen import Nav


class DealNumberScreen(DigitsScreen):
    needs = ("controls", "player", "dealer")
    title = "Deal number"

    def __init__(self, nav: Nav, controls: Controls, player: Player, dealer: Dealer) -> None:
        super().__init__(
            nav, controls, player, LAST_DEAL, lambda deal: dealer.numbered(deal, player.rule_set)
        )
