"""An unmodified MicroPython UF2 on an emulated Pico. The chip itself is in chip/, for Node.js."""
