"""Prints MicroPython's count of its names at power-on, and with all the code loaded."""

import os

import golf_firmware.start as start
import micropython

start.Heap()
micropython.qstr_info()
for folder in ("golf_core", "golf_firmware", "golf_firmware/screens"):
    for name in os.listdir(start.HOME + "../" + folder):
        if name.endswith(".mpy") and name != "__init__.mpy":
            __import__(folder.replace("/", ".") + "." + name[:-4])
micropython.qstr_info()
