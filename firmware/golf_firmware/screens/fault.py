"""An unexpected error: logged, explained in a line, and left with one press."""

from golf_firmware.input.actions import Action
from golf_firmware.input.controls import Controls
from golf_firmware.parts import Folder, Processor
from golf_firmware.screens.dialog import DialogScreen
from golf_firmware.storage.error_log import log_error
from golf_firmware.ui.screen import Nav

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class FaultScreen(DialogScreen):
    needs = ("controls", "folder", "processor")

    def __init__(
        self,
        nav: Nav,
        controls: Controls,
        folder: Folder,
        processor: Processor,
        error: Exception,
        again: bool,
        recover: "Callable[[], None]",
    ) -> None:
        try:
            log_error(folder, processor.trace(error))
        except (OSError, MemoryError):
            pass  # the flash or the heap may be the very thing that failed
        super().__init__(nav, controls, "Sorry", "fault-again" if again else "fault")
        self._recover = recover

    def act(self, action: Action) -> None:
        self._recover()
