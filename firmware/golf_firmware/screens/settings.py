"""The settings, each with a line that says what it does."""

from golf_core.progress.player import Player
from golf_core.progress.settings import BRIGHTNESS, FLIP, RULE_SET, SETTINGS, SLEEP, SOUND, SWITCH
from golf_core.progress.today import Today
from golf_firmware.gfx import theme
from golf_firmware.input.actions import Action
from golf_firmware.ui.lists import ListScreen, Row
from golf_firmware.ui.screen import Nav

# Rows that are not stored.
_WRAP = -1  # it picks between Standard and Relaxed
_DATE = -2
_TEST = -3
_CALIBRATE = -4


class SettingsScreen(ListScreen):
    needs = ("player", "today", "fitted", "touch")
    title = "Settings"
    verb = "Change"

    def __init__(
        self, nav: Nav, player: Player, today: Today, fitted: tuple[bool, ...], touch: object
    ) -> None:
        """`fitted` says whether there is a speaker, a backlight, and a board at all."""
        self._player, self._today = player, today
        specs = list(SETTINGS)
        specs.insert(1, (_WRAP, "Kings with Aces", SWITCH, 0))
        specs += [(_DATE, "Set the date", ("",), 0), (_CALIBRATE, "Calibrate touch", ("",), 0)]
        specs.append((_TEST, "Self-test", ("",), 0))
        wanted = {SOUND: fitted[0], BRIGHTNESS: fitted[1], _CALIBRATE: touch}
        for setting in (FLIP, SLEEP, _DATE, _TEST):
            wanted[setting] = fitted[2]
        self._specs = [spec for spec in specs if wanted.get(spec[0], True)]
        self._spots = nav.layout.spots("settings")
        self.footer = self._spots.footer
        self._described, self._about = -1, b""  # a row, and the picture of what it does
        super().__init__(nav)

    def cover(self) -> None:
        super().cover()
        self._described, self._about = -1, b""

    def _value(self, setting: int) -> int:
        player = self._player
        if setting < 0:
            return setting == _WRAP and player.rule_set.wraps
        return player.settings[setting]

    def make_rows(self) -> list[Row]:
        return [
            (label, names[self._value(setting)], "" if self._is_fixed(setting) else self._change)
            for setting, label, names, _ in self._specs
        ]

    def _is_fixed(self, setting: int) -> bool:
        """Putt Putt and Dead King have no twin that differs only in Kings and Aces."""
        return setting == _WRAP and self._player.settings[RULE_SET] >= len(SWITCH)

    def _change(self, way: int = 1) -> None:
        setting, _, names, _ = self._specs[self.chosen]
        if setting == _TEST:
            self.nav.open("self_test")
        elif setting == _CALIBRATE:
            self.nav.open("calibrate")
        elif setting == _DATE:
            self.nav.open("date", self._set_date)
        elif not self._is_fixed(setting):
            value = (self._value(setting) + way) % len(names)
            self._player.choose(RULE_SET if setting == _WRAP else setting, value)
            self.resume()

    def _set_date(self, day: int) -> None:
        self._today.tell(day)
        self.nav.close()

    def act(self, action: Action) -> None:
        if action in ("left", "right"):
            self._change(1 if action == "right" else -1)
        else:
            super().act(action)

    def items(self) -> list[bytes]:
        if self._described != self.chosen:
            layout, spots = self.layout, self._spots
            self._described, self._about = self.chosen, b""
            key = "about-" + self._specs[self.chosen][1].lower().replace(" ", "-")
            for n, line in enumerate(layout.lines(key)):
                self._about += layout.label(spots.about, line, theme.PALE, n * spots.line)
        return super().items() + [self._about]
