"""The firmware in a browser: `golf_web` runs beside it on MicroPython, and `page` around that."""
