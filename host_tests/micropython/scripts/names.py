"""Prints MicroPython's count of its names at power-on, and after loading this many bundles."""

import sys

from golf_core.loader import load_bundle

import golf_firmware.start  # noqa: F401
import micropython

micropython.qstr_info()
for number in range(int(sys.argv[1])):
    load_bundle(number)
micropython.qstr_info()
