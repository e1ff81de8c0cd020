"""The latest tracebacks, kept beside the save."""

from golf_firmware import HOME
from golf_firmware.parts import Folder

LOG = "errors.log"
# A board's build has this file. Each line has an alias, and then the name that it stands for.
# If it stands for several, they come in this order: a function's, an attribute's, a class's.
ALIASES = "aliases.txt"
_SETTINGS = (  # in that order
    ('File "%s"', ", in %s\n", " %s() "),
    ("attribute '%s'", "argument '%s'"),
    ("'%s' object", "object '%s'"),
)
_LOG_BYTES = 3000


def _with_real_names(trace: str) -> str:
    try:
        with open(HOME + ALIASES) as file:
            for line in file:
                alias, *names = line.split()
                if alias in trace:
                    for settings, name in zip(_SETTINGS, names + names[:1] * 2):
                        for setting in settings:
                            trace = trace.replace(setting % alias, setting % name)
    except (OSError, MemoryError):
        pass  # only a board has the file, and aliases are better than no log
    return trace


def log_error(folder: Folder, trace: str) -> None:
    trace = _with_real_names(trace)
    old = folder.read(LOG) or b""
    write = folder.replace if old else folder.create
    write(LOG, (old + trace.encode())[-_LOG_BYTES:])
