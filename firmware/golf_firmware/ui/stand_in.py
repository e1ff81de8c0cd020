"""Keeps a screen's place in the stack while other screens cover it, so that its code can go."""

from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    FindKind = Callable[[], Callable[[Services, "StandIn"], Screen]]


class StandIn(Screen):
    """It is never shown: whenever it comes to the top, it opens that screen in its place."""

    name = "StandIn"

    def __init__(self, services: Services, find_kind: "FindKind") -> None:
        """`find_kind` gives the screen's class. To hold the class itself would keep its code."""
        super().__init__(services)
        self._find_kind = find_kind
        # A list's chosen row and its top one, once it has been open.
        self.rows_at: tuple[int, ...] = ()

    def enter(self) -> None:
        self.nav.swap(self._find_kind(), self)
