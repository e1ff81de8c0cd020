"""An unexpected error: logged, explained in a line, and left with one press."""

from golf_firmware.input.actions import Action
from golf_firmware.screens.dialog import DialogScreen
from golf_firmware.storage.error_log import log_error
from golf_firmware.ui.services import Services

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class FaultScreen(DialogScreen):
    name = "Fault"

    def __init__(
        self, services: Services, error: Exception, recover: "Callable[[], None]", *, again: bool
    ) -> None:
        """It has happened `again` if the last try to recover ended here too."""
        try:
            log_error(services.folder, services.processor.trace(error))
        except (OSError, MemoryError):
            pass  # the flash or the heap may be the very thing that failed
        super().__init__(services, "Sorry", "fault-again" if again else "fault")
        self._recover = recover

    def act(self, action: Action) -> None:
        self._recover()
