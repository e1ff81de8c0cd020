"""Imports every module that a board can, and prints how many names MicroPython then holds."""

import os

import golf_firmware
import micropython

for module in ("golf_firmware.start", "golf_firmware.app", "golf_core.unpack"):
    __import__(module)
for name in os.listdir(golf_firmware.HOME + "screens"):
    __import__("golf_firmware.screens." + name[: -len(".mpy")])
micropython.qstr_info()
