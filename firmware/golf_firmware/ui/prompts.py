"""Places a screen's prompts in the bars. A prompt is a label that says what a button does."""

from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Layout
from golf_firmware.gfx.shapes import CENTRE, RIGHT, box
from golf_firmware.input.actions import Action, Mode, Prompts
from golf_firmware.input.controls import Controls

TYPE_CHECKING = False
if TYPE_CHECKING:
    # One prompt of a row: its action, "hold" or "", its button's sign, and its label.
    Chip = tuple[Action, str, str, str]

EDGE = 3
_LEAST_GAP = 3  # between prompts
_MOST_GAP = 12
_CELL_GAP = 4  # between those that a finger presses
_REACH = 12  # how far beside a prompt a tap still means it


class PlacedPrompts:
    def __init__(self, layout: Layout, controls: Controls, mode: Mode, prompts: Prompts) -> None:
        self._layout = layout
        self._controls = controls
        self.shows = (mode, prompts, controls.hushed)
        self.text_y = (layout.bar - layout.small.cap) // 2  # within a bar
        self.upper = self.lower = b""  # the item for each bar
        self.left, self.right = EDGE, layout.width - EDGE  # what they leave of the top bar
        # For taps: whether it is in the top bar, its left and right, and its action.
        self._targets: list[tuple[bool, int, int, Action]] = []
        if controls.scheme == "corners":
            self._place_in_corners(mode, prompts)
        else:
            self._place_in_row(mode, prompts)

    def action_at(self, x: int, on_top: bool) -> Action:
        nearest = _REACH
        found: Action = ""
        for top, left, right, action in self._targets:
            if top == on_top and (miss := max(left - x, x - right)) < nearest:
                nearest, found = miss, action
        return found

    def rectangles(self) -> dict[Action, tuple[int, int, int, int]]:
        layout = self._layout
        return {
            action: (left, 0 if on_top else layout.bottom, right - left, layout.bar)
            for on_top, left, right, action in self._targets
        }

    def _ink(self, action: Action) -> int:
        return theme.FADED if self._controls.ignores(action) else theme.WHITE

    def _place_in_corners(self, mode: Mode, prompts: Prompts) -> None:
        """Each label goes in the corner beside its button."""
        layout, font = self._layout, self._layout.small
        labels = dict(prompts)
        held = self._controls.held_keymap(mode)
        for button, action in self._controls.keymap(mode).items():
            label = labels.get(action, "")
            pressed_width = font.width(label)  # the rest of the label is for holding
            if button in held and held[button] in labels:
                label = (label + ", hold: " if label else "Hold: ") + labels[held[button]]
            if not label:
                continue
            on_top, on_left = button in "ax", button in "ab"
            y = self.text_y if on_top else layout.bottom + self.text_y
            sign, ink = theme.CORNERS[button], self._ink(action)
            inset = font.width(sign)
            taken = inset + font.width(label) + 5
            if on_left:
                left, split = 0, inset + pressed_width
                item = font.text(0, y, sign, theme.GOLD) + font.text(inset, y, label, ink)
            else:
                left = layout.width - taken
                split = left + 5 + pressed_width
                item = font.text(layout.width, y, sign, theme.GOLD, RIGHT)
                item += font.text(layout.width - inset, y, label, ink, RIGHT)
            if pressed_width:
                self._targets.append((on_top, left, split, action))
            if pressed_width < font.width(label):
                self._targets.append((on_top, split, left + taken, held[button]))
            if not on_top:
                self.lower += item
                continue
            self.upper += item
            if on_left:
                self.left = taken
            else:
                self.right = left

    def _place_in_row(self, mode: Mode, prompts: Prompts) -> None:
        """Each label follows its button, along the bottom. The menu and any overflow go on top."""
        layout, font = self._layout, self._layout.small
        chips: list[tuple[Chip, int]] = []  # each with its width
        room = layout.width - 2
        for action, label in prompts:
            how = self._controls.sign_for(mode, action)
            if not how:
                continue
            is_held, sign = how
            chip = (action, "hold" if is_held else "", sign, label)
            width = self._key_width(sign) + 2 + font.width(label)
            if is_held:
                width += font.width("hold") + 2
            full = width + (_LEAST_GAP - 1) * len(chips) > room
            if full and sign == theme.ARROWS.get(action) and label in ("Up", "Down"):
                continue  # it goes without saying
            if full and width > self.right:
                continue  # neither bar has room, and the last are the least important
            if full or (action == "menu" and width <= self.right):
                self.upper += self._chip(self.right - width + 1, self.text_y, 0, chip)
                self.right -= width + _LEAST_GAP + (layout.margin if is_held else 0)
            else:
                chips.append((chip, width))
                room -= width + 1
        if self._controls.scheme == "touch" and self._place_in_cells(chips):
            return
        gap = max(_LEAST_GAP - 1, min(room // (len(chips) + 1), _MOST_GAP))
        x = (room - gap * (len(chips) - 1)) // 2 + 1
        for chip, width in chips:
            self.lower += self._chip(x, layout.bottom + self.text_y, 0, chip)
            x += width + 1 + gap

    def _place_in_cells(self, chips: "list[tuple[Chip, int]]") -> bool:
        """For a finger, the labels share the bar equally. False if one is too wide for that."""
        layout = self._layout
        cell = (layout.width - _CELL_GAP) // max(len(chips), 2)
        if any(width > cell - _CELL_GAP for _, width in chips):
            return False
        x = (layout.width + _CELL_GAP - cell * len(chips)) // 2
        for chip, width in chips:
            self.lower += self._chip(x, layout.bottom + self.text_y, cell - _CELL_GAP - width, chip)
            x += cell
        return True

    def _key_width(self, sign: str) -> int:
        """A disc, or a longer key for a name. On a touch panel there is no sign, only padding."""
        font = self._layout.small
        if not sign:
            return max(6, 2 * self.text_y - 4)
        return font.cap + 4 if len(sign) == 1 else font.width(sign) + 6

    def _chip(self, x: int, y: int, padding: int, chip: "Chip") -> bytes:
        action, hold, sign, label = chip
        font, ink = self._layout.small, self._ink(action)
        item, left = b"", x
        if hold:
            item = font.text(x, y, hold, theme.PALE)
            x += font.width(hold) + 2
        key_width, key_height = self._key_width(sign), font.cap + 4
        right = x + key_width + 2 + font.width(label) + padding
        self._targets.append((y == self.text_y, left, right, action))
        if not sign:  # the label is the button
            rise = max(2, self.text_y - 3)
            item = box(x, y - rise, right - x, font.cap + 1 + 2 * rise, theme.FELT, 4)
            return item + font.text((x + right) // 2, y, label, ink, CENTRE)
        item += box(x, y - 2, key_width, key_height, theme.PALE, key_height // 2)
        item += font.text(x + key_width // 2, y, sign, theme.BAR, CENTRE)
        return item + font.text(x + key_width + 2, y, label, ink)
