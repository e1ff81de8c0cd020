"""Prints MicroPython's count of its names at power-on, and with all that the game can make."""

import os

import golf_firmware.start as start
import micropython

start.Heap()
micropython.qstr_info()
for folder in ("golf_core", "golf_firmware", "golf_firmware/screens"):
    for name in os.listdir(start.HOME + "../" + folder):
        if name.endswith(".mpy") and name != "__init__.mpy":
            __import__(folder.replace("/", ".") + "." + name[:-4])
for code in range(128):
    chr(code)  # indexing a text makes a name of the letter
micropython.qstr_info()
