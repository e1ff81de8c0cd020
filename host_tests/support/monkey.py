"""Seeded random presses and power cuts, with the records checked against a count of its own."""

import sys

from golf_core.game.cards import next_seed
from golf_tools.sim import pointer
from golf_tools.sim.handheld import LONG_PRESS_MS, TAP_MS
from golf_tools.sim.inputs import control_names
from golf_tools.sim.pilot import Pilot

# How often each action is tried in each mode, so that games get finished and menus explored.
_WEIGHTS = {
    "table": {"ok": 50, "draw": 3, "undo": 3, "hint": 4, "menu": 3},
    "list": {"ok": 5, "back": 2, "down": 7, "up": 4},
    "row": {"ok": 3, "back": 2},
}
_ACTIONS = ("ok", "back", "up", "down", "left", "right", "draw", "undo", "hint", "menu")
_RULES = ("standard", "relaxed", "putt-putt", "dead-king")
_HOLE = 2
_ERASED = -99  # a score that no finish can lower


class Scorer:
    """Keeps score by watching the cards in the three slots, and never the game's own results.

    As the player's guide has it: a game counts when it first ends, or when it is left, if it had a
    move or is a hole that goes on the scorecard. A lower finish takes the first one's place.
    """

    def __init__(self):
        self.counts = ((0, 0, 0),) * 4  # by rule set: games, clears and total
        self.counted = (None,) * 4  # by slot: a game's serial, rule set and score
        self.games = 0

    def attach(self, player):
        self._player, self._watched = player, list(player.slots)
        self._round, self._holes = player.round, len(player.round.scores) if player.round else 0

    def _add(self, index, score, times):
        games, clears, total = self.counts[index]
        count = (games + times, clears + (score <= 0) * times, total + score * times)
        self.counts = self.counts[:index] + (count,) + self.counts[index + 1 :]
        self.games += times

    def erase(self, index):
        self.counts = self.counts[:index] + ((0, 0, 0),) + self.counts[index + 1 :]
        self.counted = tuple(
            (game[0], index, _ERASED) if game and game[1] == index else game
            for game in self.counted
        )

    def look(self):
        scored = self._round and len(self._round.scores) > self._holes
        for slot, old in enumerate(self._watched):
            if not old:
                continue
            game, index = old.game, _RULES.index(old.game.rules)
            score = sum(map(len, game.columns)) or -len(game.stock)
            over, left = not game.legal_moves(), old is not self._player.slots[slot]
            serial, _, counted = self.counted[slot] or (0, 0, 0)
            if serial == old.serial:
                if not (over and score < counted):
                    continue
                self._add(index, counted, -1)
            elif not (over or left and (old.moved or slot == _HOLE and scored)):
                continue
            self._add(index, score, 1)
            entry = (old.serial, index, score)
            self.counted = self.counted[:slot] + (entry,) + self.counted[slot + 1 :]
        self.attach(self._player)


class Monkey:
    def __init__(self, power_on, seed):
        self._power_on, self._seed = power_on, seed
        self.screens = set()
        self.cuts = 0
        self._tried = {}  # how often it has made for each row of each list
        self._row = None  # the one that it is making for
        self._exploring = False  # it has just chosen such a row
        self._is_keen = False  # it is playing a game out, as it would seldom do by chance
        self.scorer = Scorer()
        self._switch_on()

    def _switch_on(self):
        self.handheld = self._power_on()
        app, scorer, step = self.handheld.app, self.scorer, self.handheld.app.step
        scorer.attach(app.services.player)
        self._saved = scorer.counts, scorer.counted

        def watched_step():
            resetting = app.nav.stack[-1].subject == "reset"
            had_changed = app.services.player.changed
            rest = step()
            if not rest and app.services.loaded:  # it did something
                scorer.look()
                for index, tally in enumerate(
                    app.services.player.records.tallies if resetting else ()
                ):
                    if not tally.games:
                        scorer.erase(index)
                player = app.services.player
                has_written_play = had_changed and not player.changed  # which carries the results
                if has_written_play or not player.unsaved():
                    self._saved = scorer.counts, scorer.counted
            return rest

        app.step = watched_step

    def _random(self, below):
        self._seed = next_seed(self._seed)
        return (self._seed >> 12) % below

    def _button(self):
        app = self.handheld.app
        mode = app.nav.stack[-1].mode
        if app.nav.stack[-1].name != "Table":
            self._is_keen = False
        elif self._is_keen or not self._random(25):
            self._is_keen = True
            return Pilot(self.handheld).button_for("ok")
        weights, present = _WEIGHTS[mode], app.services.buttons.wiring
        if not present:
            return self._key_or_tap(weights)
        choices = []
        for keymap, ms in (
            (app.services.controls.keymap(mode), TAP_MS),
            (app.services.controls.held_keymap(mode), LONG_PRESS_MS),
        ):
            for button in sorted(keymap):
                if button in present:
                    weight = 1 if button == "press" else weights.get(keymap[button], 1)
                    choices += [(app.services.controls.as_seen(button), ms)] * weight
        if not self._random(25):
            return sorted(present)[self._random(len(present))], (TAP_MS, 700, 1200)[self._random(3)]
        return self._explore(app.nav.stack[-1]) or choices[self._random(len(choices))]

    def _key_or_tap(self, weights):
        pilot, profile = Pilot(self.handheld), self.handheld.profile
        if pilot.where == "Calibrate" and self._random(12):
            return pilot.services.direct.on_glass(*pilot.screen.target()), TAP_MS
        if press := self._explore(pilot.screen):
            return press
        choices = [action for action in _ACTIONS for _ in range(weights.get(action, 1))]
        if self._random(8) and (press := pilot.button_for(choices[self._random(len(choices))])):
            return press
        ms = (TAP_MS, 700, 3200)[max(0, self._random(30) - 27)]
        if names := control_names(profile):
            return names[self._random(len(names))], ms
        return (self._random(profile["size"][0]), self._random(profile["size"][1])), ms

    def _explore(self, screen):
        """Now and then, make for the row of a list that it has tried least."""
        rows = [(screen.name, row[0]) for row in getattr(screen, "rows", ())]
        if self._row not in rows:
            self._row = None
            is_curious = self._exploring or screen.name == "Menu"
            if not rows or self._random(2 if is_curious else 8):
                self._exploring = False
                return None
            self._exploring = True
            self._row = min(rows, key=lambda row: self._tried.get(row, 0))
            self._tried[self._row] = self._tried.get(self._row, 0) + 1
        if self.handheld.services.controls.scheme == "touch":
            if pixel := pointer.row(self.handheld.app, rows.index(self._row)):
                self._row = None
                return pixel, TAP_MS
            return Pilot(self.handheld).button_for("down")
        if rows[screen.chosen] != self._row:
            return Pilot(self.handheld).button_for("down")
        self._row = None
        return Pilot(self.handheld).button_for("ok")

    def press(self):
        handheld = self.handheld
        app = handheld.app
        handheld.press(*self._button())
        if app.sources:
            handheld.run(40)  # for a release to be seen by what has to be asked
        if not self._random(20):
            handheld.run(900 if self._random(100) else 130_000)
        if app.nav.stack[-1].name == "Review" and not self._random(4):
            handheld.settle()  # or it would seldom stay for the choices
        if ("hint", "Why") in app.nav.stack[-1].prompts() and not self._random(2):
            Pilot(handheld).do("hint")  # or it would seldom ask twice running
        if not app.services.loaded:
            raise AssertionError(app.services.folder.read("errors.log").decode())
        self.screens.add(app.nav.stack[-1].name)
        self._check()
        if not self._random(250):
            self.scorer.counts, self.scorer.counted = self._saved
            self._switch_on()
            self.cuts += 1
            assert (
                not self.handheld.services.store.notices and len(self.handheld.app.nav.stack) <= 2
            )
            self._check()

    def _check(self):
        for tally, count in zip(self.handheld.services.player.records.tallies, self.scorer.counts):
            found = (tally.games, tally.clears, tally.total)
            assert found == count, "the records have %r, not %r" % (found, count)
            assert tally.unaided <= tally.clears


if __name__ == "__main__":
    import gc

    from board import power_on
    from nor_flash import formatted, mount

    from golf_firmware.storage.folder import FlashFolder

    # This interpreter keeps a small record of each kernel that it ever loads. Unless it collects
    # early, they lie all over the heap, and leave no room for the coach's block at a power-on.
    gc.threshold(1_000_000)
    nor = formatted()
    boots = []

    def boot():
        mount(nor)
        boots.append(None)
        date = (2026, 12, len(boots) % 28 + 1) if len(boots) % 5 == 4 else None
        return power_on(FlashFolder("/flash/golf_save"), len(boots), date)

    monkey = Monkey(boot, int(sys.argv[1]))
    for _ in range(int(sys.argv[2])):
        monkey.press()
    print(monkey.cuts, monkey.scorer.games, *sorted(monkey.screens))
