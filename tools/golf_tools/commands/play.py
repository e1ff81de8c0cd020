"""pico-golf play"""

import json
import sys
import tempfile
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from golf_core.game.rules import RuleSet
from golf_core.progress.attempt import FREE
from golf_core.progress.settings import RULE_SET
from golf_firmware.app import App
from golf_tools.build.checksums import check_data
from golf_tools.commands import deal_number, parse_rules
from golf_tools.errors import CheckFailed
from golf_tools.files import check_may_replace
from golf_tools.profiles import find_profile
from golf_tools.saves.data_folder import check_data_folder, default_data, locked
from golf_tools.sim import script
from golf_tools.sim.desktop import Simulator


def set_table(app: App, deal: int | None, rule_set: RuleSet | None, ask: bool = False) -> None:
    """Make the game asked for the active one. If it is the one in progress, it carries on.

    With `ask`, another game in progress is left only if the player agrees.
    """
    if not (deal or rule_set):
        return
    player, rules = app.player, rule_set or app.player.rule_set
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
            player.deal_any(app.random())

    if carries_on or not player.at_stake(FREE):
        change()
    elif ask:
        app.dealer.home()
        app.dealer.deal(FREE, change)
    else:
        print(f"Left deal {game.deal}, which is under Recent games.", file=sys.stderr)
        change()


def play(args: Namespace) -> None:
    profile = find_profile(args.board)
    deal = None if args.deal is None else deal_number(args.deal)
    rule_set = None if args.rules is None else parse_rules(args.rules)
    windowed = args.keys is None and args.screenshot is None
    keys = script.parse(args.keys or "", profile)
    check_data()
    if args.screenshot:
        from golf_tools.sim.pictures import is_png, save_png

        check_may_replace(args.screenshot, "a PNG picture", is_png)
    if windowed:
        from golf_tools.window import loop

        loop.open_display()
    with ExitStack() as stack:
        data = args.data or (
            default_data() if windowed else Path(stack.enter_context(tempfile.TemporaryDirectory()))
        )
        stack.enter_context(locked(check_data_folder(data)))
        sim = Simulator(profile, data)
        stack.callback(sim.app.stop)
        sim.app.start(lambda app: set_table(app, deal, rule_set, ask=windowed))
        if windowed:
            loop.Window(sim).run()
            return
        script.perform(sim, keys)
        if args.screenshot:
            save_png(sim.picture(), args.screenshot)
        if not sim.app.loaded:
            cause = (sim.folder.read("errors.log") or b"no log").decode().splitlines()[-1]
            raise CheckFailed(f"the firmware failed: {cause}")
        if sim.app.autosave.failure:
            print(f"pico-golf: the game could not be saved in {data}", file=sys.stderr)
        game = sim.app.player.attempt.game
        state = {"deal": game.deal, "rules": game.rules, "moves": game.moves, "score": game.score()}
        print(json.dumps(state))
