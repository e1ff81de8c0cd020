"""Boards on a USB cable: building for them, finding them, flashing them, and their saves."""
