"""Turns the source's many small modules into the few that a board loads.

On a board every module, import and global costs heap, and every file 4 KB of flash. So constants
are written in where they are used, and modules that load together are joined. Nothing is imported
or run to do it, and code whose meaning might change is refused.
"""


class LinkError(Exception):
    """The source does something that the linker cannot keep the meaning of."""
