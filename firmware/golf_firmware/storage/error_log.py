"""The latest tracebacks, kept beside the save."""

from golf_firmware.parts import Folder

LOG = "errors.log"
_LOG_BYTES = 3000


def log_error(folder: Folder, trace: str) -> None:
    old = folder.read(LOG) or b""
    write = folder.replace if old else folder.create
    write(LOG, (old + trace.encode())[-_LOG_BYTES:])
