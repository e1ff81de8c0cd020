"""Turns presses into actions, by the board's buttons and the mode of the screen."""

from golf_firmware.gfx.theme import ARROWS
from golf_firmware.input.actions import Action, Mode, Prompts, Scheme
from golf_firmware.parts import Button, Clock, Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

HOLD_MS = 400
_REPEAT_MS = 110
_OVERSHOOT_MS = 700  # Back is also Draw or Again, and one tap too many must cost nothing
# A player who presses quickly may go on for a press or two after the screen has changed. Such
# presses are "hushed": they are ignored, until there is a pause this long.
_PAUSE_MS = 1000
_DELIBERATE = ("undo", "menu")  # these are never hushed
_REPEATS = ("up", "down", "left", "right", "undo")

_STICK_LIST: dict[str, Action] = {
    "a": "ok",
    "b": "back",
    "press": "ok",
    "up": "up",
    "down": "down",
    "left": "left",
    "right": "right",
}
_STICK_TABLE: dict[str, Action] = dict(
    _STICK_LIST, b="draw", x="undo", y="hint", up="menu", down="stock"
)
_CORNERS: dict[Mode, dict[str, Action]] = {
    "table": {"a": "ok", "b": "right", "x": "undo", "y": "hint"},
    "list": {"a": "ok", "b": "back", "x": "up", "y": "down"},
    "row": {"a": "ok", "b": "back", "x": "left", "y": "right"},
}
# A stick alone has no B, so Back takes a direction that the mode can spare.
_FIVE: dict[Mode, tuple[str, Action]] = {
    "table": ("down", "draw"),
    "list": ("left", "back"),
    "row": ("up", "back"),
}
# What holding does at the table. Only these buttons wait for their release.
_HELD: dict[Scheme, dict[str, Action]] = {
    "five": {"down": "undo", "up": "hint"},
    "two": {"b": "undo", "down": "hint"},
    "corners": {"y": "menu"},
}
# Any other action that has a prompt is on an arrow, or on its first letter.
_KEY_NAMES: dict[Action, str] = {"ok": "Enter", "back": "Esc", "menu": "Esc"}
# Upside down, each direction and each corner is its opposite.
_FLIPPED_STICK = {"up": "down", "down": "up", "left": "right", "right": "left"}
_FLIPPED_CORNERS = {"a": "y", "y": "a", "b": "x", "x": "b"}


def scheme_of(fitted: "Container[str]") -> Scheme:
    """The scheme for the buttons and other inputs with these names. Any buttons decide it."""
    if "up" in fitted:
        if "x" in fitted:
            return "stick"
        return "two" if "a" in fitted else "five"
    if "a" in fitted:
        return "corners"
    return "keyboard" if "keyboard" in fitted else "touch"


class Controls:
    def __init__(self, buttons: Input, clock: Clock, others: tuple[str, ...] = ()) -> None:
        """`others` names the board's inputs that are not buttons."""
        self._buttons = buttons
        self._clock = clock
        self.scheme = scheme_of(tuple(buttons.wiring) + others)
        # What Back's button does at the table.
        self.risky: Action = "left" if self.scheme == "five" else "draw"
        # The actions that mean Again and Review at the end of a game. They vary, because four
        # buttons have no Left, and with a stick and two buttons a hint needs a long press.
        self.again: Action = "left" if self.offers("table", "left") else "right"
        self.review: Action = "hint" if self.offers("table", "hint") else "right"
        self.flipped = False
        self.hushed = False
        self._hushed_until = 0
        self._hushed_only: Action = ""  # the one action that is ignored, if not all
        self._back_at: int | None = None  # when Back was pressed, if no other button has been since
        # The last button pressed, for as long as holding it or letting it go may do something.
        self._button: Button | None = None
        self._since = 0  # when it last acted
        self._delay = 0  # how long after that holding it acts
        self._on_release: Action | None = None
        self._on_hold: Action = ""

    def keymap(self, mode: Mode) -> dict[str, Action]:
        """Actions by button, with buttons named as the player sees them."""
        if self.scheme == "corners":
            return _CORNERS[mode]
        keymap = _STICK_TABLE if mode == "table" else _STICK_LIST
        if self.scheme == "five":
            keymap = dict(keymap)
            button, action = _FIVE[mode]
            keymap[button] = action
        return keymap

    def held_keymap(self, mode: Mode) -> dict[str, Action]:
        return _HELD.get(self.scheme, {}) if mode == "table" else {}

    def offers(self, mode: Mode, action: Action) -> bool:
        """Whether a short press of one of this board's buttons means this. Keys and taps do all."""
        keymap = self.keymap(mode)
        wiring = self._buttons.wiring
        return not wiring or action in [keymap.get(button) for button in wiring]

    def sign_for(self, mode: Mode, action: Action) -> tuple[bool, str] | None:
        """Whether to hold, and what to show beside the action's prompt. None if nothing does it."""
        if self.scheme == "touch":
            return False, ""
        if self.scheme == "keyboard":
            return False, ARROWS.get(action) or _KEY_NAMES.get(action) or action[:1].upper()
        for held, keymap in ((False, self.keymap(mode)), (True, self.held_keymap(mode))):
            for button in keymap:
                if keymap[button] != action or button not in self._buttons.wiring:
                    continue
                if button != "press":
                    return held, ARROWS.get(button) or button.upper()
                if self.scheme == "five":  # every other scheme shows A for this
                    return held, "OK"
        return None

    def ending_prompts(self, onward: str) -> Prompts:
        """For a game that is over. They are in the table's order, so that each keeps its place."""
        prompts: Prompts = (("ok", onward), (self.again, "Again"), ("undo", "Undo"))
        prompts += ((self.review, "Review"), ("menu", "Menu"))
        return prompts + (("right", "Challenge"),) if self.scheme == "stick" else prompts

    def as_seen(self, name: str) -> str:
        """A button's name once the picture's way up is allowed for, or the reverse."""
        if not self.flipped:
            return name
        return (_FLIPPED_CORNERS if self.scheme == "corners" else _FLIPPED_STICK).get(name, name)

    def busy(self) -> bool:
        return self._button is not None or self.hushed

    def hush(self, only: Action = "", ms: int = _PAUSE_MS) -> None:
        """Ignore presses, or `only` those of one action, for at least this long."""
        self._hushed_only = only
        until = self._clock.ticks_add(self._clock.ticks_ms(), ms)
        if not self.hushed or self._clock.ticks_diff(until, self._hushed_until) > 0:
            self.hushed = True
            self._hushed_until = until

    def end_hush(self, now: int) -> bool:
        """True if the pause that ends a hush has just passed."""
        ended = self.hushed and self._clock.ticks_diff(now, self._hushed_until) >= 0
        if ended:
            self.hushed = False
        return ended

    def unless_hushed(self, action: Action, now: int) -> Action:
        """The action, or nothing if it is hushed. A hushed press starts the pause again."""
        self.end_hush(now)
        if self.ignores(action):
            self.hush(self._hushed_only)
            return ""
        self.hushed = False
        return action

    def ignores(self, action: Action) -> bool:
        only = self._hushed_only
        return self.hushed and (action == only if only else action not in _DELIBERATE)

    def cancel(self) -> None:
        """Stop a held button from repeating into another screen."""
        if self._on_release is None:
            self._button = None

    def poll(self, mode: Mode, now: int) -> "Action | None":
        """The next action, if there is one; "" for a press that means nothing in this mode."""
        if self._button:
            action = self._follow(self._button, now)
            if action:
                return action
        button = self._buttons.take()
        return self._begin(button, mode, now) if button else None

    def _begin(self, button: "Button", mode: Mode, now: int) -> "Action | None":
        """A button has gone down. If it also has a held meaning, it does nothing yet."""
        name = self.as_seen(button.name)
        action = self.unless_overshot(self.keymap(mode).get(name, ""), now)
        held = self.held_keymap(mode).get(name)
        self._button = button if held or action in _REPEATS else None
        self._since = now
        self._delay = HOLD_MS
        self._on_hold = held or action
        self._on_release = action if held else None
        return None if held else action

    def unless_overshot(self, action: Action, now: int) -> Action:
        """The action, or nothing if it comes from one press of Back too many."""
        if action == self.risky and self._just_backed(now):
            return ""
        if not (action == self.again and self.scheme == "corners"):
            self._back_at = now if action == "back" else None
        return action

    def means_again(self) -> bool:
        """False for one press of Back too many, where Back and Again share a button."""
        return not (self.scheme == "corners" and self._just_backed(self._clock.ticks_ms()))

    def _just_backed(self, now: int) -> bool:
        at = self._back_at
        return at is not None and 0 <= self._clock.ticks_diff(now, at) < _OVERSHOOT_MS

    def _follow(self, button: Button, now: int) -> "Action | None":
        """What the last button pressed does by being released, or still held."""
        action = self._on_release
        if self._buttons.pending() or not button.is_down(now):
            self._button = self._on_release = None
            return action
        if not button.closed or self._clock.ticks_diff(now, self._since) < self._delay:
            return None
        self._since = now
        self._delay = HOLD_MS if action else _REPEAT_MS
        self._on_release = None
        if self._on_hold not in _REPEATS:
            self._button = None
        return self._on_hold
