"""A screen turns actions into calls on the core, and says what to show."""

from golf_core.game.rules import RuleSet
from golf_core.progress.records import Result
from golf_firmware.gfx.theme import FELT, WHITE
from golf_firmware.input.actions import Action, Mode, Prompts
from golf_firmware.ui.description import Description, Pressable
from golf_firmware.ui.services import Services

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
    name: str  # one word, by which other code and the tests know it
    title = ""
    mode: Mode = "list"  # decides what each button means
    subject = ""  # a dialog's: the key of its text
    animating = False  # while this is true, the coach waits
    stand_in: "Screen | None" = None  # takes its place in the stack while another covers it
    thinking = False  # the player has asked for a hint, and is waiting for it
    felt = FELT
    ground = b""  # its own felt, sky and bars, in place of the usual; `items` may set it

    def __init__(self, services: Services) -> None:
        self.services = services
        self.nav = services.nav
        self.layout = services.layout

    # Coming and going.

    def enter(self) -> None:
        """It has come to the top: it has just opened, or the screen above it has closed.

        This is the place to set the coach to work. The work ends whenever the screen leaves the
        top, so any that was unfinished has to start afresh here.
        """

    def cover(self) -> None:
        """Another screen is opening above it. Let go of any picture that is kept."""

    # What it shows.

    def heading(self) -> tuple[str, int]:
        """The top bar's text and colour."""
        return self.title, WHITE

    def prompts(self) -> Prompts:
        """What can be pressed."""
        return (("back", "Back"),)

    def items(self) -> list[bytes]:
        """The picture between the bars."""
        raise NotImplementedError

    def early_items(self) -> list[bytes] | None:
        """The last `items`, with only what a press changes most directly brought up to date."""
        return None

    def describe(self) -> Description:
        """That picture in words, for a screen reader. It tells nothing that the picture hides."""
        raise NotImplementedError

    def pressables(self) -> list[Pressable]:
        """The parts of that picture that can be tapped, in order, for a screen reader."""
        return []

    def game_to_share(self) -> tuple[int, int, RuleSet] | None:
        """What to share, if not the game on the table: a slot, a day or a round, and the rules."""
        return None

    def recent_on_show(self) -> Result | None:
        """The recent game that it is about, if any."""
        return None

    # Presses.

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
        if self.mode == "table" and name in _TABLE_KEYS:
            return _TABLE_KEYS[name]
        return _KEYS.get(name, "")

    def key_for(self, action: Action) -> str:
        """The name of the key to show with this prompt, on a computer."""
        if action == "ok":
            return "enter"
        if action in ("back", "menu"):
            return "escape"
        return action if action in _KEYS else action[0]

    # Time.

    def tick(self, now: int) -> bool:
        """Time has passed. True if the picture has changed."""
        return False

    def busy(self) -> bool:
        """Whether the picture is about to change by itself."""
        return self.animating
