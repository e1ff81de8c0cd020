# Pico Golf starts here. `pico-golf flash` knows this file by this line.
from golf_firmware.start import run

run()
