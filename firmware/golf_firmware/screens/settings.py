"""The settings, each with a line that says what it does."""

from golf_core import settings as s
from golf_core.rules import RULES
from golf_core.table import LEVEL_NAMES
from golf_firmware import theme
from golf_firmware.layout import MARGIN
from golf_firmware.screens.choices import Choices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_firmware.app import App
    from golf_firmware.screens.choices import Row

_SWITCH = ("Off", "On")
_WRAP = -1  # not stored: it picks between Standard and Relaxed
_TEST = -2
_DATE = -3
_SLEEP_TIMES = tuple(f"{minutes} min" if minutes else "Never" for minutes in s.SLEEP_MINUTES)
_ROWS = (
    (s.RULE_SET, "Rules", "rules", tuple(rules.title for rules in RULES)),
    (_WRAP, "Kings with Aces", "wrap", _SWITCH),
    (s.LEVEL, "Difficulty", "level", ("Any",) + LEVEL_NAMES[1:]),
    (s.FOUR_COLOURS, "Four colours", "colours", _SWITCH),
    (s.EVERY_COLUMN, "Cursor", "cursor", ("Cards that fit", "Every column")),
    (s.OPEN_STOCK, "Open stock", "stock", _SWITCH),
    (s.LIVE_SIGN, "Live sign", "sign", _SWITCH),
    (s.ANIMATION, "Animation", "animation", _SWITCH),
    (s.SOUND, "Sound", "sound", _SWITCH),
    (s.BRIGHTNESS, "Brightness", "brightness", ("1", "2", "3", "4", "5")),
    (s.FLIP, "Flip screen", "flip", _SWITCH),
    (s.SLEEP, "Sleep after", "sleep", _SLEEP_TIMES),
    (_DATE, "Set the date", "date", ("",)),
    (_TEST, "Self-test", "test", ("",)),
)


class Settings(Choices):
    title = "Settings"
    verb = "Change"

    def __init__(self, app: "App") -> None:
        needs = {s.SOUND: "sound", s.BRIGHTNESS: "backlight"}
        self._specs = [row for row in _ROWS if needs.get(row[0], "size") in app.board]
        if app.today.has_clock():
            self._specs = [row for row in self._specs if row[0] != _DATE]
        self._step = app.layout.small.height + 2
        self.footer = 2 * self._step + 2
        self._described, self._about = -1, b""  # a row, and the picture of what it does
        super().__init__(app)

    def _value(self, setting: int) -> int:
        player = self.app.player
        return player.settings[setting] if setting >= 0 else setting == _WRAP and player.rules.wraps

    def make_rows(self) -> "list[Row]":
        return [
            (label, names[self._value(setting)], self._change)
            for setting, label, _, names in self._specs
        ]

    def _change(self, way: int = 1) -> None:
        app = self.app
        setting, _, _, names = self._specs[self.chosen]
        if setting == _TEST:
            from golf_firmware.screens.selftest import SelfTest

            app.push(SelfTest(app))
            return
        if setting == _DATE:
            from golf_firmware.screens.date import Date

            app.push(Date(app, app.player.last_day, self._set_date))
            return
        value = (self._value(setting) + way) % len(names)
        app.player.choose(s.RULE_SET if setting == _WRAP else setting, value)
        if setting == s.FLIP:
            app.turn()
            app.controls.cancel()
        self.resume()

    def _set_date(self, day: int) -> None:
        self.app.today.tell(day)
        self.app.pop()

    def act(self, action: str) -> None:
        if action in ("left", "right"):
            self._change(1 if action == "right" else -1)
        else:
            super().act(action)

    def items(self) -> list[bytes]:
        if self._described != self.chosen:
            layout = self.layout
            y = layout.bottom - 2 * self._step
            self._described, self._about = self.chosen, b""
            for line in layout.lines("about-" + self._specs[self.chosen][2]):
                self._about += layout.small.text(MARGIN, y, line, theme.PALE)
                y += self._step
        return super().items() + [self._about]
