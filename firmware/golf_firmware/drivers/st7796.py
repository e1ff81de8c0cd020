"""Sitronix's ST7796S, on glass up to 480x320."""

from golf_firmware.drivers.controller import Controller


class St7796(Controller):
    colmod = b"\x55"  # RGB565
