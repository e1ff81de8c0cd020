"""Loads the code of these screens, and prints their names."""

import sys

from golf_firmware.ui.navigator import screen_named

for name in sys.argv[1:]:
    screen_named(name)
    print(name)
