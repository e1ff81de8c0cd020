"""pico-golf play"""

import json
import sys
import tempfile
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from golf_tools.build.checksums import check_data
from golf_tools.commands import deal_number, parse_rules
from golf_tools.errors import CheckFailed
from golf_tools.files import check_may_replace
from golf_tools.profiles import find_profile
from golf_tools.saves.data_folder import check_data_folder, default_data, locked
from golf_tools.sim import script
from golf_tools.sim.chosen_game import set_table
from golf_tools.sim.desktop import Simulator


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
        from golf_tools.window.speaker import Speaker

        loop.open_display()
    with ExitStack() as stack:
        data = args.data or (
            default_data() if windowed else Path(stack.enter_context(tempfile.TemporaryDirectory()))
        )
        stack.enter_context(locked(check_data_folder(data)))
        sim = Simulator(profile, data)
        if windowed:
            sim.services.speaker = Speaker()
        stack.callback(sim.app.stop)
        sim.app.start(lambda services: set_table(services, deal, rule_set, ask=windowed))
        if windowed:
            loop.Window(sim).run()
            return
        script.perform(sim, keys)
        if args.screenshot:
            save_png(sim.picture(), args.screenshot)
        if not sim.services.loaded:
            cause = (sim.folder.read("errors.log") or b"no log").decode().splitlines()[-1]
            raise CheckFailed(f"the firmware failed: {cause}")
        if sim.services.autosave.failure:
            print(f"pico-golf: the game could not be saved in {data}", file=sys.stderr)
        game = sim.services.player.attempt.game
        state = {"deal": game.deal, "rules": game.rules, "moves": game.moves, "score": game.score()}
        print(json.dumps(state))
