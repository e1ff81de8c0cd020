"""A simulated board that can be switched off and on, and read."""

import datetime
import re

from golf_tools.profiles.pins import gpios_needed
from golf_tools.sim.chip import POWERED_ON, Chip
from golf_tools.sim.clock import UNSET_CLOCK
from golf_tools.sim.desktop import Simulator
from golf_tools.sim.pilot import Pilot
from support.shapes_on_screen import shapes


class Rig(Pilot):
    def __init__(
        self, profile, data, seed=1, date=UNSET_CLOCK, start=POWERED_ON, prepare=None, before=None
    ):
        """`before` is given the simulator while it is switched off."""
        self.profile, self.data, self.date = profile, data, date
        self.chip = chip = Chip(gpios_needed(profile))
        chip.started_by(start)
        self.sim = Simulator(profile, data, seed, self._wall_clock, chip)
        super().__init__(self.sim)
        if before:
            before(self.sim)
        self.app.start(prepare)

    def _wall_clock(self):
        """`date` is the time at power-on: noon, unless it says."""
        start = datetime.datetime(*(*self.date, 12)[:6])
        return (start + datetime.timedelta(microseconds=self.chip.clock.us)).timetuple()

    def cut_power(self, **changes):
        """Nothing is tidied up or saved on the way down."""
        self.__init__(self.profile, self.data, **{"seed": 2, "date": UNSET_CLOCK, **changes})

    @property
    def player(self):
        return self.services.player

    def tally(self, rules_index=0):
        return self.player.records.tallies[rules_index]

    def saved(self):
        return {path: path.read_bytes() for path in self.data.rglob("*") if path.is_file()}

    def texts(self):
        return [shape.text for shape in shapes(self.app) if shape.text]

    def says(self, words):
        """Whole words and whole numbers only: "1" is not in "10", "-1" or "1.5"."""
        pattern = rf"(?<![\w-])(?<!\d\.){re.escape(words)}(?!\w|\.\d)"
        return bool(re.search(pattern, " ".join(self.texts())))
