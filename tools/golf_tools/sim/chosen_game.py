"""Starts the simulator on a chosen deal or rule set, as `play --deal` and `--rules` do."""

import sys

from golf_core.game.rules import RuleSet
from golf_core.progress.attempt import FREE
from golf_core.progress.settings import RULE_SET
from golf_firmware.ui.services import Services


def set_table(
    services: Services, deal: int | None, rule_set: RuleSet | None, *, ask: bool = False
) -> None:
    """Make the game asked for the active one. If it is the one in progress, it carries on.

    With `ask`, another game in progress is left only if the player agrees.
    """
    if not (deal or rule_set):
        return
    player = services.player
    rules = rule_set or player.rule_set
    free = player.slots[FREE]
    assert free
    game = free.game
    other_deal = deal and (deal != game.deal or not game.legal_moves())
    carries_on = not other_deal and game.rule_set is rules

    def change() -> None:
        player.choose(RULE_SET, rules.index)
        if carries_on:
            player.switch(FREE)
        elif deal:
            player.deal(deal, rules)
        else:
            player.deal_any(services.random())

    if carries_on or not player.at_stake(FREE):
        change()
    elif ask:
        services.flow.home()
        services.flow.deal(FREE, change)
    else:
        print(f"Left deal {game.deal}, which is under Recent games.", file=sys.stderr)
        change()
