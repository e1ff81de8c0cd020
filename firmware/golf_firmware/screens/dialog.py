"""A notice, or a question asked before progress is lost."""

from golf_firmware.ui.actions import Action, Prompts
from golf_firmware.ui.paragraph import paragraph
from golf_firmware.ui.screen import Nav, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class DialogScreen(Screen):
    title = "Pico Golf"

    def __init__(
        self, nav: Nav, heading: str, text: str, then: "Callable[[], object] | None" = None
    ) -> None:
        """`text` is the key of a baked text. With `then`, it is a question."""
        super().__init__(nav)
        self.text = text
        self._items = paragraph(self.layout, self.layout.lines(text), heading)
        self._then = then

    def prompts(self) -> Prompts:
        return (("ok", "Yes"), ("back", "No")) if self._then else (("ok", "OK"),)

    def items(self) -> list[bytes]:
        return self._items

    def key(self, name: str) -> Action:
        return "back" if name == "n" else "ok" if name == "y" else super().key(name)

    def act(self, action: Action) -> None:
        if action in ("ok", "back"):
            self.nav.close()
            if action == "ok" and self._then:
                self._then()
