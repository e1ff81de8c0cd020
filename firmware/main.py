# Pico Golf starts here. If you change this file, `pico-golf flash` keeps a copy of yours.
from golf_firmware.start import run

run()
