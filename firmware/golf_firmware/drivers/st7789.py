"""Sitronix's ST7789, on most IPS glass up to 320x240."""

from golf_firmware.drivers.controller import Controller


class St7789(Controller):
    colmod = b"\x55"  # RGB565
