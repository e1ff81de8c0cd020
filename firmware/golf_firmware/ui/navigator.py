"""The stack of screens. Only the top one is drawn, gets presses, and has the coach's time."""

from golf_firmware.input.actions import Action
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Concatenate

    from golf_firmware.ui.services import P


class Navigator:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.stack: list[Screen] = []  # only the navigator changes it

    def open(
        self,
        kind: "Callable[Concatenate[Services, P], Screen]",
        *arguments: "P.args",
        **options: "P.kwargs",
    ) -> None:
        """Make a screen of this class from the services and these arguments, and put it on top."""
        self._services.coach.rest()
        if self.stack:
            self.stack[-1].cover()
            self.stack[-1] = self.stack[-1].stand_in or self.stack[-1]
        screen = kind(self._services, *arguments, **options)
        self.stack.append(screen)
        screen.enter()

    def swap(
        self,
        kind: "Callable[Concatenate[Services, P], Screen]",
        *arguments: "P.args",
        **options: "P.kwargs",
    ) -> None:
        """Open a screen in place of the top one, whose code then leaves the heap."""
        self.stack.pop()
        self.open(kind, *arguments, **options)

    def close(self) -> None:
        self._services.coach.rest()
        self.stack.pop()
        self.stack[-1].enter()

    def hand_down(self, action: Action) -> None:
        """Close the top screen, and let the one below it act on the press."""
        self.close()
        self.stack[-1].act(action)

    def close_down_to(self, depth: int, then: "Callable[[], None]") -> None:
        """Close all but the lowest `depth` screens, and call `then`, which may open another."""
        self._services.coach.rest()
        del self.stack[depth:]
        uncovered = self.stack[-1]
        then()
        if self.stack[-1] is uncovered:
            uncovered.enter()

    def clear(self) -> None:
        """Drop every screen. The caller must open another."""
        self.stack.clear()
