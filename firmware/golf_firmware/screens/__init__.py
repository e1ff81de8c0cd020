"""One module a screen. A screen turns actions into calls on the core, and says what to show."""

from golf_firmware.theme import WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_firmware.app import App

    Prompts = tuple[tuple[str, str], ...]  # actions and their labels, most important first
else:
    Prompts = tuple


class Screen:
    mode = "list"  # how buttons become actions: see `controls`
    title = ""
    animating = False  # while it is, the hint search waits

    def __init__(self, app: "App") -> None:
        self.app = app
        self.layout = app.layout

    def heading(self) -> tuple[str, int]:
        """The top bar's text and colour."""
        return self.title, WHITE

    def prompts(self) -> Prompts:
        return (("back", "Back"),)

    def items(self) -> list[bytes]:
        """The picture between the bars."""
        raise NotImplementedError

    def act(self, action: str) -> None:
        if action == "back":
            self.app.pop()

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
