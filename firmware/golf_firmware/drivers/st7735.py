"""Sitronix's ST7735R and ST7735S, on glass up to 160x128."""

from golf_firmware.drivers.controller import Controller


class St7735(Controller):
    colmod = b"\x05"  # RGB565
    deaf_ms = 121  # its supplies take 120 ms to settle
