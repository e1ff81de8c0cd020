"""Seeded random presses and power cuts, with the records checked against a count of its own."""

import sys

from golf_core.cards import next_seed
from golf_tools.sim.handheld import HOLD_MS, TAP_MS

# How often each action is tried in each mode, so that games get finished and menus explored.
_WEIGHTS = {
    "table": {"ok": 50, "draw": 3, "undo": 3, "hint": 4, "menu": 3},
    "list": {"ok": 5, "back": 2, "down": 7, "up": 4},
    "row": {"ok": 3, "back": 2},
}


class Monkey:
    def __init__(self, power_on, seed):
        self._power_on, self._seed = power_on, seed
        self.handheld = power_on()
        self.screens = set()
        self.cuts = 0
        self._counted = [{}, {}, {}, {}]  # by rule set: scores by serial
        self._seen = set()
        self._saved = None  # those two as they were, while the records wait to be written

    def _random(self, below):
        self._seed = next_seed(self._seed)
        return (self._seed >> 12) % below

    def _button(self):
        app = self.handheld.app
        mode = app.screens[-1].mode
        weights, present = _WEIGHTS[mode], self.handheld.board["buttons"]
        choices = []
        for keymap, ms in (
            (app.controls.keymap(mode), TAP_MS),
            (app.controls.held_keymap(mode), HOLD_MS),
        ):
            for button in sorted(keymap):
                if button in present:
                    weight = 1 if button == "press" else weights.get(keymap[button], 1)
                    choices += [(app.controls.as_seen(button), ms)] * weight
        if not self._random(25):
            return sorted(present)[self._random(len(present))], (TAP_MS, 700, 1200)[self._random(3)]
        return choices[self._random(len(choices))]

    def press(self):
        handheld = self.handheld
        app = handheld.app
        resetting = getattr(app.screens[-1], "text", "") == "reset"
        handheld.press(*self._button())
        if not self._random(20):
            handheld.run(900 if self._random(100) else 130_000)
        if not app.loaded:
            raise AssertionError(app.folder.read("errors.log").decode())
        self.screens.add(type(app.screens[-1]).__name__)
        if not app.player.records.changed:
            self._saved = None
        elif not self._saved:
            self._saved = [dict(scores) for scores in self._counted], set(self._seen)
        self._check(app.player, resetting)
        if not self._random(250):
            if self._saved:  # the cut comes in the instant before the write
                (self._counted, self._seen), self._saved = self._saved, None
            self.handheld = self._power_on()
            self.cuts += 1
            assert not self.handheld.app.store.notices and len(self.handheld.app.screens) <= 2
            self._check(self.handheld.app.player, False)

    def _check(self, player, resetting):
        for result in player.recent:
            if result.serial not in self._seen:
                self._seen.add(result.serial)
                self._counted[result.rules][result.serial] = result.score
        for tally, counted in zip(player.records.tallies, self._counted):
            if resetting and not tally.games:
                counted.clear()
            scores = counted.values()
            assert (tally.games, tally.total) == (len(counted), sum(scores))
            assert (
                tally.unaided <= tally.clears == sum(score <= 0 for score in scores) <= tally.games
            )


if __name__ == "__main__":
    from nor_flash import formatted, mount

    from golf_firmware.boards import BOARDS
    from golf_firmware.flash import Folder
    from golf_tools.sim.chip import Chip
    from golf_tools.sim.handheld import Handheld

    nor = formatted()
    boots = []

    def power_on():
        mount(nor)
        chip = Chip()
        boots.append(None)
        if len(boots) % 5 == 4:
            chip.clock.calendar = lambda: (2026, 12, len(boots) % 28 + 1)
        handheld = Handheld(BOARDS[sys.argv[1]], chip, Folder("/flash/golf_save"), len(boots))
        handheld.app.start()
        return handheld

    monkey = Monkey(power_on, len(sys.argv[1]))
    for _ in range(int(sys.argv[2])):
        monkey.press()
    print(monkey.cuts, len(monkey._seen), *sorted(monkey.screens))
