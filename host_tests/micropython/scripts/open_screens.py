"""Loads the code of these screens, and prints their names."""

import sys

for name in sys.argv[1:]:
    __import__("golf_firmware.screens." + name)
    print(name)
