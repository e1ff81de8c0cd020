"""An unexpected error: logged, explained in a line, and left with one press."""

import io
import sys

from golf_core.records import FREE
from golf_firmware.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_firmware.app import App

LOG = "errors.log"
_LOG_BYTES = 3000


def _traceback(error: Exception) -> str:
    text = io.StringIO()
    if hasattr(sys, "print_exception"):
        sys.print_exception(error, text)
    else:
        import traceback

        traceback.print_exception(error, file=text)
    return text.getvalue()


class Fault(Dialog):
    def __init__(self, app: "App", error: Exception) -> None:
        self._out_of_memory = isinstance(error, MemoryError)
        folder = app.folder
        try:
            old = folder.read(LOG) or b""
            write = folder.replace if old else folder.create
            write(LOG, (old + _traceback(error).encode())[-_LOG_BYTES:])
        except (OSError, MemoryError):
            pass  # the flash or the heap may be the very thing that failed
        super().__init__(app, "Sorry", "fault-again" if app.faults > 1 else "fault")

    def act(self, action: str) -> None:
        app = self.app
        if self._out_of_memory:
            app.start_again()
        app.load()
        if app.faults > 1:  # the game on the table cannot even be shown
            if app.player.active == FREE:
                app.player.deal_any(app.random())
            app.player.switch(FREE)
        app.home()
