"""Finding the board's serial port by USB identity, without writing to anything."""

import os
import string
from pathlib import Path

from serial.tools import list_ports

from golf_tools.errors import UsageError

_RASPBERRY_PI = 0x2E8A
_MICROPYTHON = (_RASPBERRY_PI, 0x0005)  # its identity on a Pico, Pico W or Pico 2
_BOOTSEL = {"0003", "000f"}  # the RP2040's boot ROM, and the RP2350's
USB_DEVICES = Path("/sys/bus/usb/devices")
GET_MICROPYTHON = "copy MicroPython's UF2 (1.25 or later, from micropython.org) to its drive"


def _in_bootsel() -> bool:
    for device in USB_DEVICES.glob("*/idVendor"):
        vendor, product = device.read_text(), device.with_name("idProduct").read_text()
        if int(vendor, 16) == _RASPBERRY_PI and product.strip() in _BOOTSEL:
            return True
    drives = [f"/Volumes/{name}" for name in ("RPI-RP2", "RP2350")]
    if os.name == "nt":
        drives = [f"{letter}:/" for letter in string.ascii_uppercase[3:]]
    return any(os.path.exists(os.path.join(drive, "INFO_UF2.TXT")) for drive in drives)


def find_port() -> str:
    ports = list_ports.comports()
    boards = sorted(port.device for port in ports if (port.vid, port.pid) == _MICROPYTHON)
    if len(boards) == 1:
        return str(boards[0])
    if boards:
        raise UsageError(
            f"several boards are plugged in ({', '.join(boards)}): pick one with --port"
        )
    if _in_bootsel():
        raise UsageError(f"the board is in BOOTSEL mode: {GET_MICROPYTHON}, then try again")
    for port in ports:
        if port.vid == _RASPBERRY_PI:
            raise UsageError(
                f"the Raspberry Pi device on {port.device} does not identify as MicroPython: plug "
                f"it in with BOOTSEL held and {GET_MICROPYTHON}; or, if it is, name it with --port"
            )
    raise UsageError(
        "no board found: plug it in with a cable that carries data and switch it on; if it has "
        f"no MicroPython, plug it in with BOOTSEL held and {GET_MICROPYTHON}"
    )
