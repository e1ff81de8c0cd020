"""Failures that the command reports in one line, with no traceback."""

import sys


class UsageError(Exception):
    """Bad usage or input, or something that the user has to put right. Exits 2."""


class CheckFailed(Exception):
    """A verification ran and found a fault. Exits 1."""


def warn(message: object) -> None:
    print("pico-golf: " + " ".join(str(message).splitlines()), file=sys.stderr)
