"""Failures that the command reports in one line, with no traceback."""


class UsageError(Exception):
    """Bad usage or input, or something that the user has to put right. Exits 2."""


class CheckFailed(Exception):
    """A verification ran and found a fault. Exits 1."""
