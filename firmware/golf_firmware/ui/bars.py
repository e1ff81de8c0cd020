"""The background, and the bars that carry the title and say what the buttons do."""

from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Layout
from golf_firmware.gfx.shapes import CENTRE, RIGHT, box
from golf_firmware.input.actions import Action, Mode, Prompts
from golf_firmware.input.controls import Controls
from golf_firmware.ui.screen import Screen

_EDGE = 3
_LEAST_GAP, _MOST_GAP = 3, 12  # between prompts
_CELL_GAP = 4  # between those that a finger presses
_GAUGE_WIDTH = 24
_REACH = 12  # how far beside a prompt a tap still means it


class Bars:
    def __init__(self, layout: Layout, controls: Controls) -> None:
        self._layout, self._controls = layout, controls
        width, bar = layout.width, layout.bar
        self._ground = (
            box(0, bar, width, layout.bottom - bar, theme.FELT)
            + box(0, 0, width, bar, theme.BAR)
            + box(0, layout.bottom, width, bar, theme.BAR)
        )
        self._y = (bar - layout.small.cap) // 2
        self._prompts_key: object = None
        self._title_key: object = None
        self._upper = self._lower = self._top = b""  # the prompts of each bar, and all the top one
        self._left = self._right = 0  # the part of the top bar that the prompts leave
        self._targets: list[tuple[bool, int, int, Action]] = []  # if on top, left, right

    def prompt_at(self, x: int, on_top: bool) -> Action:
        nearest = _REACH
        found: Action = ""
        for top, left, right, action in self._targets:
            if top == on_top and (miss := max(left - x, x - right)) < nearest:
                nearest, found = miss, action
        return found

    def items(self, screen: Screen, warning: str, battery: int | None) -> list[bytes]:
        prompts = screen.prompts()
        key = (screen.mode, prompts, self._controls.hushed)
        if key != self._prompts_key:
            self._prompts_key, self._title_key = key, None
            self._left, self._right = _EDGE, self._layout.width - _EDGE
            self._upper = self._lower = b""
            self._targets = []
            place = self._corners if self._controls.scheme == "corners" else self._row
            place(screen.mode, prompts)
        title, colour = (warning, theme.WARNING) if warning else screen.heading()
        if (title, colour, battery) != self._title_key:
            self._title_key = (title, colour, battery)
            self._top = self._heading(title, colour, battery)
        return [self._ground, self._lower, self._top]

    def _ink(self, action: Action) -> int:
        return theme.FADED if self._controls.ignores(action) else theme.WHITE

    def _heading(self, title: str, colour: int, battery: int | None) -> bytes:
        """No words are ever cut. Short of room, it gives up the battery; then the title's later
        parts, which matter least; and then the title, or for a warning the prompts."""
        font, left, right, item = self._layout.small, self._left, self._right, self._upper
        if battery is not None and font.width(title) <= right - left - _GAUGE_WIDTH:
            right -= _GAUGE_WIDTH
            y = self._layout.bar // 2 - 5
            edge = theme.PALE if battery else theme.WARNING
            item += box(right + 3, y, 19, 10, edge, 1) + box(right + 22, y + 3, 2, 4, edge)
            item += box(right + 4, y + 1, 17, 8, theme.BAR)
            for cell in range(battery):
                item += box(right + 5 + cell * 4, y + 2, 3, 6, theme.PALE)
        while font.width(title) > right - left and theme.DOT in title:
            title = title[: title.rfind(theme.DOT)]
        if font.width(title) > right - left:
            if colour != theme.WARNING:
                return item
            left, right, item = _EDGE, self._layout.width - _EDGE, b""
        if self._controls.scheme == "corners":
            return item + font.text((left + right) // 2, self._y, title, colour, CENTRE)
        return item + font.text(left, self._y, title, colour)

    def _corners(self, mode: Mode, prompts: Prompts) -> None:
        """Each label in the corner beside its button."""
        layout, font = self._layout, self._layout.small
        labels = dict(prompts)
        held = self._controls.held_keymap(mode)
        for button, action in self._controls.keymap(mode).items():
            label = labels.get(action, "")
            own = font.width(label)
            if button in held and held[button] in labels:
                label = (label + ", hold: " if label else "Hold: ") + labels[held[button]]
            if not label:
                continue
            y = self._y if button in "ax" else layout.bottom + self._y
            sign = theme.CORNERS[button]
            inset, ink = font.width(sign), self._ink(action)
            taken = inset + font.width(label) + 5
            if button in "ab":
                item = font.text(0, y, sign, theme.GOLD) + font.text(inset, y, label, ink)
            else:
                item = font.text(layout.width, y, sign, theme.GOLD, RIGHT)
                item += font.text(layout.width - inset, y, label, ink, RIGHT)
            left = 0 if button in "ab" else layout.width - taken
            split = (inset if button in "ab" else left + 5) + own
            if own:
                self._targets.append((button in "ax", left, split, action))
            if own < font.width(label):
                self._targets.append((button in "ax", split, left + taken, held[button]))
            if button in "by":
                self._lower += item
                continue
            self._upper += item
            if button == "a":
                self._left = taken
            else:
                self._right = layout.width - taken

    def _row(self, mode: Mode, prompts: Prompts) -> None:
        """Each label after its button: along the bottom, but the menu and any overflow on top."""
        layout, font, controls = self._layout, self._layout.small, self._controls
        chips: list[tuple[tuple[Action, str, str, str], int]] = []
        room = layout.width - 2
        for action, label in prompts:
            sign = controls.sign_for(mode, action)
            if not sign:
                continue
            hold = "hold" if sign[0] else ""
            chip = (action, hold, sign[1], label)
            width = (font.width(hold) + 2 if hold else 0) + self._key_width(sign[1]) + 2
            width += font.width(label)
            full = width + (_LEAST_GAP - 1) * len(chips) > room
            if full and sign[1] == theme.ARROWS.get(action) and label in ("Up", "Down"):
                continue  # it goes without saying
            if full or action == "menu" and width <= self._right:
                self._upper += self._chip(self._right - width + 1, self._y, 0, *chip)
                self._right -= width + (layout.margin + _LEAST_GAP if hold else _LEAST_GAP)
            else:
                chips.append((chip, width))
                room -= width + 1
        if controls.scheme == "touch" and self._cells(chips):
            return
        gap = max(_LEAST_GAP - 1, min(room // (len(chips) + 1), _MOST_GAP))
        x = (room - gap * (len(chips) - 1)) // 2 + 1
        for chip, width in chips:
            self._lower += self._chip(x, layout.bottom + self._y, 0, *chip)
            x += width + 1 + gap

    def _cells(self, chips: list[tuple[tuple[Action, str, str, str], int]]) -> bool:
        """For a finger, the labels share the bar equally. False if one is too wide for that."""
        cell = (self._layout.width - _CELL_GAP) // max(len(chips), 2)
        if any(width > cell - _CELL_GAP for _, width in chips):
            return False
        x = (self._layout.width + _CELL_GAP - cell * len(chips)) // 2
        for chip, width in chips:
            wider = cell - _CELL_GAP - width
            self._lower += self._chip(x, self._layout.bottom + self._y, wider, *chip)
            x += cell
        return True

    def _key_width(self, sign: str) -> int:
        """A disc, or a longer key for a name. On a touch panel there is no sign."""
        font = self._layout.small
        if not sign:
            return max(6, 2 * self._y - 4)
        return font.cap + 4 if len(sign) == 1 else font.width(sign) + 6

    def _chip(
        self, x: int, y: int, wider: int, action: Action, hold: str, sign: str, label: str
    ) -> bytes:
        font, item, left = self._layout.small, b"", x
        if hold:
            item = font.text(x, y, hold, theme.PALE)
            x += font.width(hold) + 2
        size, key = font.cap + 4, self._key_width(sign)
        right = x + key + 2 + font.width(label) + wider
        self._targets.append((y == self._y, left, right, action))
        if not sign:  # the label is the button
            rise = max(2, self._y - 3)
            item = box(x, y - rise, right - x, font.cap + 1 + 2 * rise, theme.FELT, 4)
            return item + font.text((x + right) // 2, y, label, self._ink(action), CENTRE)
        item += box(x, y - 2, key, size, theme.PALE, size // 2)
        item += font.text(x + key // 2, y, sign, theme.BAR, CENTRE)
        return item + font.text(x + key + 2, y, label, self._ink(action))
