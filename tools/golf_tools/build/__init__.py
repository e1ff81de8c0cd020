"""Turns the source into the files that a board or a browser loads."""
