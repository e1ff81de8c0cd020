"""Ilitek's ILI9341, on 320x240 glass."""

from golf_firmware.drivers.controller import Controller


class Ili9341(Controller):
    colmod = b"\x55"  # RGB565
