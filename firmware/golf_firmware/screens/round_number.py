"""Entering a round's number."""

from golf_core.deals.schedule import LAST_ROUND
from golf_core.progress.attempt import HOLE
from golf_firmware.ui.digits import DigitsScreen


class RoundNumberScreen(DigitsScreen):
    name = "RoundNumber"
    title = "Round number"
    verb = "Start"
    last = LAST_ROUND

    def play(self, number: int) -> None:
        player = self.services.player
        going = player.round if player.slots[HOLE] else None
        if going and going.number == number and going.rule_set is player.rule_set:
            self.services.flow.resume(HOLE)
        else:
            self.services.flow.new_round(number)
