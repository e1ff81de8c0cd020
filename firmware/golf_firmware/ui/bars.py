"""The background, and the bars that carry the title and say what the buttons do."""

from golf_firmware.gfx.shapes import CENTRE, LEFT, RIGHT, box
from golf_firmware.ui import theme
from golf_firmware.ui.actions import Mode, Prompts
from golf_firmware.ui.controls import Controls
from golf_firmware.ui.layout import Layout
from golf_firmware.ui.screen import Screen

_EDGE = 3


class Bars:
    def __init__(self, layout: Layout, controls: Controls) -> None:
        self._layout, self._controls = layout, controls
        width, bar = layout.width, layout.bar
        self._ground = (
            box(0, bar, width, layout.bottom - bar, theme.FELT)
            + box(0, 0, width, bar, theme.BAR)
            + box(0, layout.bottom, width, bar, theme.BAR)
        )
        self._y = (bar - layout.small.cap - 1) // 2
        self._prompts_key: object = None
        self._title_key: object = None
        self._prompts = self._title = b""
        self._left = self._right = 0  # the part of the top bar that the prompts leave

    def items(self, screen: Screen, warning: str, battery: int | None) -> list[bytes]:
        prompts = screen.prompts()
        if (screen.mode, prompts) != self._prompts_key:
            self._prompts_key = (screen.mode, prompts)
            self._left, self._right = _EDGE, self._layout.width - _EDGE
            place = self._corners if self._controls.scheme == "corners" else self._row
            self._prompts = place(screen.mode, prompts)
        title, colour = (warning, theme.WARNING) if warning else screen.heading()
        key = (title, colour, battery, self._left, self._right)
        if key != self._title_key:
            self._title_key = key
            self._title = self._heading(title, colour, battery)
        return [self._ground, self._prompts, self._title]

    def _heading(self, title: str, colour: int, battery: int | None) -> bytes:
        font, right, item = self._layout.small, self._right, b""
        if battery is not None:
            right -= 24
            y = self._layout.bar // 2 - 5
            edge = theme.PALE if battery else theme.WARNING
            item = box(right + 3, y, 19, 10, edge, 1) + box(right + 22, y + 3, 2, 4, edge)
            item += box(right + 4, y + 1, 17, 8, theme.BAR)
            for cell in range(battery):
                item += box(right + 5 + cell * 4, y + 2, 3, 6, theme.PALE)
        while font.width(title) > right - self._left:  # the last parts matter least
            title = title[: title.rfind(theme.DOT if theme.DOT in title else " ")]
        if self._controls.scheme == "corners":
            return font.text((self._left + right) // 2, self._y, title, colour, CENTRE) + item
        return font.text(self._left, self._y, title, colour) + item

    def _corners(self, mode: Mode, prompts: Prompts) -> bytes:
        """Each label in the corner beside its button."""
        layout, font = self._layout, self._layout.small
        labels = dict(prompts)
        held = self._controls.held_keymap(mode)
        item = b""
        for button, action in self._controls.keymap(mode).items():
            label = labels.get(action, "")
            if button in held and held[button] in labels:
                label = (label + ", hold: " if label else "Hold: ") + labels[held[button]]
            if not label:
                continue
            y = self._y if button in "ax" else layout.bottom + self._y
            sign = theme.CORNERS[button]
            inset = 1 + font.width(sign) + 1
            taken = inset + font.width(label) + 5
            if button in "ab":
                item += font.text(1, y, sign, theme.GOLD) + font.text(inset, y, label, theme.WHITE)
            else:
                item += font.text(layout.width - 1, y, sign, theme.GOLD, RIGHT)
                item += font.text(layout.width - inset, y, label, theme.WHITE, RIGHT)
            if button == "a":
                self._left = taken
            elif button == "x":
                self._right = layout.width - taken
        return item

    def _row(self, mode: Mode, prompts: Prompts) -> bytes:
        """As many labels as fit along the bottom, each after its button; the menu's at the top."""
        layout, font, controls = self._layout, self._layout.small, self._controls
        present = "ab" if controls.scheme == "two" else "abxy"
        taps = controls.keymap(mode)
        buttons = {taps[b]: b for b in taps if b in theme.ARROWS or b in present}
        holds = {action: b for b, action in controls.held_keymap(mode).items()}
        item, chips, room, said_hold = b"", [], layout.width - 2, False
        for action, label in prompts:
            button = buttons.get(action) or holds.get(action)
            if not button:
                continue
            sign = theme.ARROWS.get(button) or button.upper()
            width = font.cap + 6 + font.width(label)
            if action == "menu":
                self._right -= width + 3
                item += self._chip(self._right + 4, self._y, sign, label)
                continue
            if action in holds and not said_hold:
                said_hold = True
                chips.append(("", "hold", font.width("hold")))
                room -= chips[-1][2] + 1
            if width > room:
                break
            chips.append((sign, label, width))
            room -= width + 1
        gap = min(room // (len(chips) + 1), 12)
        x = (room - gap * (len(chips) - 1)) // 2 + 1
        for sign, label, width in chips:
            item += self._chip(x, layout.bottom + self._y, sign, label)
            x += width + 1 + gap
        return item

    def _chip(self, x: int, y: int, sign: str, label: str) -> bytes:
        font = self._layout.small
        if not sign:
            return font.text(x, y, label, theme.GOLD, LEFT)
        size = font.cap + 4
        return (
            box(x, y - 2, size, size, theme.GOLD, 2)
            + font.text(x + size // 2, y, sign, theme.BAR, CENTRE)
            + font.text(x + size + 2, y, label, theme.WHITE)
        )
