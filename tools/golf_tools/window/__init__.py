"""The simulator in a window: its case, keys, mouse and gamepad."""
