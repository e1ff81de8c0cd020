"""The latest tracebacks, kept beside the save."""

from golf_firmware import HOME
from golf_firmware.parts import Folder

LOG = "errors.log"
ALIASES = "aliases.txt"  # of a board's build: each line has an alias, and the name in the source
_LOG_BYTES = 3000


def _with_real_names(trace: str) -> str:
    try:
        with open(HOME + ALIASES) as file:
            for line in file:
                alias, name = line.split()
                for setting in (", in %s\n", "attribute '%s'"):
                    trace = trace.replace(setting % alias, setting % name)
    except (OSError, MemoryError):
        pass  # only a board has the file, and aliases are better than no log
    return trace


def log_error(folder: Folder, trace: str) -> None:
    trace = _with_real_names(trace)
    old = folder.read(LOG) or b""
    write = folder.replace if old else folder.create
    write(LOG, (old + trace.encode())[-_LOG_BYTES:])
