"""A screen turns actions into calls on the core, and says what to show."""

from golf_firmware.gfx.layout import Layout
from golf_firmware.gfx.theme import WHITE
from golf_firmware.input.actions import Action, Mode, Prompts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Nav(Protocol):
        """What a screen may ask of the `Navigator`."""

        layout: Layout
        stack: "list[Screen]"

        def open(self, name: str, *arguments: object) -> None: ...

        def switch(self, name: str, *arguments: object) -> None: ...

        def close(self) -> None: ...

        def unwind(self, depth: int) -> None: ...

else:
    Nav = object

_KEYS: dict[str, Action] = {
    "enter": "ok",
    "escape": "back",
    "backspace": "back",
    "up": "up",
    "down": "down",
    "left": "left",
    "right": "right",
    "n": "new",
}
_TABLE_KEYS: dict[str, Action] = {
    "escape": "menu",
    "up": "menu",
    "down": "stock",
    "backspace": "undo",
    "u": "undo",
    "h": "hint",
    "d": "draw",
    "0": "draw",
}


class Screen:
    """It is made with the navigator, then what `needs` names, then its opener's arguments."""

    needs: tuple[str, ...] = ()
    mode: Mode = "list"
    title = ""
    lasting = False  # its code stays loaded, so that it opens sooner the next time
    animating = False  # while it is, the hint search waits

    def __init__(self, nav: Nav) -> None:
        self.nav = nav
        self.layout = nav.layout

    def heading(self) -> tuple[str, int]:
        """The top bar's text and colour."""
        return self.title, WHITE

    def prompts(self) -> Prompts:
        return (("back", "Back"),)

    def items(self) -> list[bytes]:
        """The picture between the bars."""
        raise NotImplementedError

    def early_items(self) -> list[bytes] | None:
        """The last `items`, with only what a press changes most directly brought up to date."""
        return None

    def act(self, action: Action) -> None:
        if action == "back":
            self.nav.close()

    def tap(self, x: int, y: int) -> Action:
        """What a tap between the bars means."""
        return ""

    def tap_prompt(self, action: Action) -> Action:
        """What a tap in a bar means, given the action of the prompt there."""
        return action

    def key(self, name: str) -> Action:
        """What a typed key means. Its name is a digit, a small letter, or one of those above."""
        return self.mode == "table" and _TABLE_KEYS.get(name) or _KEYS.get(name, "")

    def cover(self) -> None:
        """Another screen has opened above this one: let go of any picture that is kept."""

    def resume(self) -> None:
        """The screen above this one has closed."""

    def tick(self, now: int) -> bool:
        """Time has passed. True if the picture has changed."""
        return False

    def busy(self) -> bool:
        """Whether the picture is about to change by itself."""
        return self.animating
