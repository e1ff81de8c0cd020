"""Runs a `pico-golf` command, and turns any failure into one line and an exit status."""

import errno
import io
import os
import sys
from concurrent.futures import BrokenExecutor
from importlib import import_module

from golf_core import GolfError
from golf_tools.commands.arguments import parser
from golf_tools.errors import CheckFailed, UsageError, warn

# The commands that are of use with nowhere to print.
_DOERS = ("play", "flash", "build", "image", "web", "backup", "restore")
_SOLVER_EXTRA = ("numba", "llvmlite")


def _fail(message: object, status: int) -> int:
    warn(message)
    return status


def _mend_streams() -> bool:
    """Make both streams take any text, even if closed. Returns whether standard output was open."""
    was_open = sys.stdout is not None
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name) or open(os.devnull, "w")  # noqa: SIM115
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "backslashreplace":
            stream.reconfigure(errors="backslashreplace")
        setattr(sys, name, stream)
    return was_open


def _drop_output() -> None:
    """Drop output that cannot be written, or Python would complain again as it exits."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _reader_has_gone(error: OSError) -> bool:
    """Windows gives EINVAL for a write to a closed pipe. Its other EINVALs name a file."""
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return not error.filename
    return isinstance(error, BrokenPipeError)


def main(argv: list[str] | None = None) -> int:
    can_print = _mend_streams()
    try:
        args = parser().parse_args(argv)
        if not can_print and args.function not in _DOERS:
            raise UsageError("standard output is closed")
        # Some commands need slow or optional libraries, so only the chosen one is imported.
        module = import_module(f"golf_tools.commands.{args.module}")
        getattr(module, args.function)(args)
        sys.stdout.flush()
    except (UsageError, GolfError) as error:
        return _fail(error, 2)
    except ModuleNotFoundError as error:
        if str(error.name).partition(".")[0] not in _SOLVER_EXTRA:
            raise
        return _fail('the solver needs numba: in the checkout, run  pip install ".[solver]"', 2)
    except CheckFailed as error:
        return _fail(error, 1)
    except BrokenExecutor:
        return _fail("a worker process was killed, perhaps for want of memory: run this again", 1)
    except KeyboardInterrupt:
        return _fail("interrupted", 130)
    except OSError as error:
        _drop_output()
        if not _reader_has_gone(error):
            return _fail(f"{error.filename}: {error.strerror}" if error.filename else error, 2)
    return 0
