"""Boards on a USB cable: finding them, flashing them, and their saves."""
