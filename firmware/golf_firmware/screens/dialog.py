"""A notice, or a question asked before progress is lost."""

from golf_firmware.input.actions import Action, Prompts
from golf_firmware.input.controls import Controls
from golf_firmware.ui.paragraph import paragraph
from golf_firmware.ui.screen import Nav, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_FIRST_LOOK_MS = 600  # a stick that is pressed in can easily slip to the right


class DialogScreen(Screen):
    needs: tuple[str, ...] = ("controls",)
    title = "Pico Golf"

    def __init__(
        self,
        nav: Nav,
        controls: Controls,
        heading: str,
        text: str,
        then: "Callable[[], object] | None" = None,
        grave: str = "",
        note: str = "",
    ) -> None:
        """`text` is the key of a baked text, and `note` a line to follow it.

        With `then`, it is a question. `grave` is the word for a yes that would cost records, a
        round or a streak. That yes is not on OK, which the player has just pressed to get here.
        """
        super().__init__(nav)
        self.text, self._then, self._grave = text, then, grave
        self._yes: Action = "right" if grave else "ok"
        if grave:
            self.mode = "row"
            controls.hush(self._yes, _FIRST_LOOK_MS)
        lines = self.layout.lines(text)
        self._items = paragraph(self.layout, lines + [note] if note else lines, heading)

    def prompts(self) -> Prompts:
        if self._grave:
            return (("ok", "Keep"), ("back", "Back"), (self._yes, self._grave))
        return (("ok", "Yes"), ("back", "No")) if self._then else (("ok", "OK"),)

    def items(self) -> list[bytes]:
        return self._items

    def key(self, name: str) -> Action:
        return "back" if name == "n" else self._yes if name == "y" else super().key(name)

    def act(self, action: Action) -> None:
        if action in ("ok", "back", self._yes):
            self.nav.close()
            if action == self._yes and self._then:
                self._then()
