"""The latest tracebacks, kept beside the save."""

from golf_firmware import HOME
from golf_firmware.parts import Folder

LOG = "errors.log"
# A board's build has this file. Each line has an alias, and then the name that it stands for.
# If it stands for both a global and an attribute, they come in that order.
ALIASES = "aliases.txt"
_AS_GLOBAL = ('File "%s"', ", in %s\n", "'%s' object", "object '%s'", " %s() ")
_AS_ATTRIBUTE = ("attribute '%s'", "argument '%s'")
_LOG_BYTES = 3000


def _with_real_names(trace: str) -> str:
    try:
        with open(HOME + ALIASES) as file:
            for line in file:
                names = line.split()
                alias = names[0]
                if alias in trace:
                    for setting in _AS_GLOBAL:
                        trace = trace.replace(setting % alias, setting % names[1])
                    for setting in _AS_ATTRIBUTE:
                        trace = trace.replace(setting % alias, setting % names[-1])
    except (OSError, MemoryError):
        pass  # only a board has the file, and aliases are better than no log
    return trace


def log_error(folder: Folder, trace: str) -> None:
    trace = _with_real_names(trace)
    old = folder.read(LOG) or b""
    write = folder.replace if old else folder.create
    write(LOG, (old + trace.encode())[-_LOG_BYTES:])
