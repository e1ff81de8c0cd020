"""A notice, or a question asked before progress is lost."""

from golf_firmware.input.actions import Action, Prompts
from golf_firmware.ui.description import Description
from golf_firmware.ui.paragraph import paragraph
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_FIRST_LOOK_MS = 600  # a stick that is pressed in can easily slip to the right


class DialogScreen(Screen):
    name = "Dialog"
    title = "Pico Golf"

    def __init__(
        self,
        services: Services,
        heading: str,
        subject: str,
        then: "Callable[[], object] | None" = None,
        *,
        grave_yes: str = "",
        note: str = "",
    ) -> None:
        """`subject` is the key of a baked text, and `note` is a line to follow that text.

        With `then`, it is a question, and a yes calls that. `grave_yes` is the word for a yes
        that would cost records, a round or a streak. Such a yes is not on OK, which the player
        has just pressed to get here.
        """
        super().__init__(services)
        self.subject = subject
        self._heading = heading
        self._then = then
        self._grave_yes = grave_yes
        self._yes: Action = "right" if grave_yes else "ok"
        if grave_yes:
            self.mode = "row"
            services.controls.hush(self._yes, _FIRST_LOOK_MS)
        self._lines = self.layout.lines(subject)
        if note:
            self._lines.append(note)

    def prompts(self) -> Prompts:
        if self._grave_yes:
            return (("ok", "Keep"), ("back", "Back"), (self._yes, self._grave_yes))
        return (("ok", "Yes"), ("back", "No")) if self._then else (("ok", "OK"),)

    def items(self) -> list[bytes]:
        return paragraph(self.layout, self._lines, self._heading)

    def describe(self) -> Description:
        return Description([self._heading, " ".join(self._lines)])

    def key(self, name: str) -> Action:
        if name == "y":
            return self._yes
        return "back" if name == "n" else super().key(name)

    def key_for(self, action: Action) -> str:
        if self._then and action in (self._yes, "back"):
            return "n" if action == "back" else "y"
        return super().key_for(action)

    def act(self, action: Action) -> None:
        if action in ("ok", "back", self._yes):
            self.nav.close()
            if action == self._yes and self._then:
                self._then()
