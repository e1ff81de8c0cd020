"""What stands in for a board, on MicroPython in a browser. In the MicroPython subset.

There it is a package of its own, so its modules import each other by relative names.
"""
