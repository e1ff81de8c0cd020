"""An unmodified MicroPython UF2 on an emulated RP2040. Needs the `emulator` extra."""

from importlib.util import find_spec

from golf_tools.errors import UsageError

if find_spec("rp2040py") is None:
    raise UsageError('the emulator needs rp2040py: in the checkout, run  pip install ".[emulator]"')
