"""The steps of installing the game, and of fetching and restoring a board's save.

The commands and the site's install page both run them, so they are in the MicroPython subset and do
no I/O. Each gives them its own `board.Board` and `host.Host`, and its own words for a `Trouble`.
"""
