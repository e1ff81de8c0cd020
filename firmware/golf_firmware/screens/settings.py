"""The settings, each with a line that says what it does."""

from golf_core.progress.settings import BRIGHTNESS, FLIP, RULE_SET, SETTINGS, SLEEP, SOUND, SWITCH
from golf_firmware.gfx import theme
from golf_firmware.input.actions import Action
from golf_firmware.screens.calibrate import CalibrateScreen
from golf_firmware.screens.date import DateScreen
from golf_firmware.screens.self_test import SelfTestScreen
from golf_firmware.ui.description import Description
from golf_firmware.ui.lists import ListScreen, Row
from golf_firmware.ui.services import Services

# Rows that are not stored.
_WRAP = -1  # it picks between Standard and Relaxed
_DATE = -2
_TEST = -3
_CALIBRATE = -4


def _applies(setting: int, services: Services) -> bool:
    """A row is left out if this handheld lacks the part that it is for."""
    if setting == SOUND:
        return bool(services.speaker)
    if setting == BRIGHTNESS:
        return bool(services.power.backlight)
    if setting == _CALIBRATE:
        return bool(services.touch)
    is_board = bool(services.buttons.wiring or services.keyboard or services.touch)
    return is_board or setting not in (FLIP, SLEEP, _DATE, _TEST)


class SettingsScreen(ListScreen):
    name = title = "Settings"
    verb = "Change"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._player = services.player
        specs = list(SETTINGS)
        specs.insert(1, (_WRAP, "Kings with Aces", SWITCH, 0))
        specs.append((_DATE, "Set the date", ("",), 0))
        specs.append((_CALIBRATE, "Calibrate touch", ("",), 0))
        specs.append((_TEST, "Self-test", ("",), 0))
        self._specs = [spec for spec in specs if _applies(spec[0], services)]
        self._spots = self.layout.spots("settings")
        self.footer = self._spots.footer
        self._about = b""  # the picture of what a row does
        self._about_row = -1

    def cover(self) -> None:
        super().cover()
        self._about = b""
        self._about_row = -1

    def _value(self, setting: int) -> int:
        if setting < 0:
            return setting == _WRAP and self._player.rule_set.wraps
        return self._player.settings[setting]

    def make_rows(self) -> list[Row]:
        return [
            (label, names[self._value(setting)], None if self._is_fixed(setting) else self._change)
            for setting, label, names, _ in self._specs
        ]

    def _is_fixed(self, setting: int) -> bool:
        """Putt Putt and Dead King have no twin that differs only in Kings and Aces."""
        return setting == _WRAP and self._player.settings[RULE_SET] >= len(SWITCH)

    def _change(self, way: int = 1) -> None:
        setting, _, names, _ = self._specs[self.chosen]
        if setting == _TEST:
            self.nav.open(SelfTestScreen)
        elif setting == _CALIBRATE:
            self.nav.open(CalibrateScreen)
        elif setting == _DATE:
            self.nav.open(DateScreen, self._set_date)
        elif not self._is_fixed(setting):
            value = (self._value(setting) + way) % len(names)
            self._player.choose(RULE_SET if setting == _WRAP else setting, value)
            self.refresh()
            self._about_row = -1
            if setting in (RULE_SET, _WRAP):
                self.title = "From the next deal"

    def _set_date(self, day: int) -> None:
        self.services.today.take_word(day)
        self.nav.close()

    def act(self, action: Action) -> None:
        self.title = self.name
        if action in ("left", "right"):
            self._change(1 if action == "right" else -1)
        else:
            super().act(action)

    def _about_lines(self) -> list[str]:
        setting, label, _, _ = self._specs[self.chosen]
        if setting == RULE_SET:
            label = self._player.rule_set.name
        return self.layout.lines("about-" + label.lower().replace(" ", "-"))

    def items(self) -> list[bytes]:
        if self._about_row != self.chosen:
            spots = self._spots
            self._about_row = self.chosen
            self._about = b""
            for n, line in enumerate(self._about_lines()):
                self._about += self.layout.label(spots.about, line, theme.PALE, n * spots.line)
        return super().items() + [self._about]

    def describe(self) -> Description:
        return super().describe().adding(" ".join(self._about_lines()))
