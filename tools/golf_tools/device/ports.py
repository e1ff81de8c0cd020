"""Finding the board's serial port by USB identity, without writing to anything."""

import os
import string
from pathlib import Path

from serial.tools import list_ports

from golf_tools.errors import UsageError
from golf_tools.profiles import USUAL_BOOTLOADER, USUAL_REPLACES, Profile

_RASPBERRY_PI = 0x2E8A
_MICROPYTHON = (_RASPBERRY_PI, 0x0005)  # its identity on a Pico, Pico W or Pico 2
_BOOTSEL = {"0003", "000f"}  # the RP2040's boot ROM, and the RP2350's
USB_DEVICES = Path("/sys/bus/usb/devices")


def _copy_micropython(profile: Profile | None) -> str:
    return (
        "copy MicroPython's UF2 from micropython.org (1.25 or later; 1.26 on a Pico 2) "
        "to its drive, which replaces " + (profile["replaces"] if profile else USUAL_REPLACES)
    )


def how_to_get_micropython(profile: Profile | None) -> str:
    """Advice for this board, or with no profile, for any board."""
    way = profile["bootloader"] if profile else f"{USUAL_BOOTLOADER} (a PicoSystem: with X held)"
    return f"{way} and {_copy_micropython(profile)}"


def _in_bootsel() -> bool:
    for device in USB_DEVICES.glob("*/idVendor"):
        vendor = device.read_text()
        product = device.with_name("idProduct").read_text()
        if int(vendor, 16) == _RASPBERRY_PI and product.strip() in _BOOTSEL:
            return True
    drives = [f"/Volumes/{name}" for name in ("RPI-RP2", "RP2350")]
    if os.name == "nt":
        drives = [f"{letter}:/" for letter in string.ascii_uppercase[3:]]
    return any(os.path.exists(os.path.join(drive, "INFO_UF2.TXT")) for drive in drives)


def find_port(profile: Profile | None) -> str:
    ports = list_ports.comports()
    boards = sorted(port.device for port in ports if (port.vid, port.pid) == _MICROPYTHON)
    if len(boards) == 1:
        return str(boards[0])
    if boards:
        raise UsageError(
            f"several boards are plugged in ({', '.join(boards)}): pick one with --port"
        )
    if _in_bootsel():
        cure = _copy_micropython(profile)
        raise UsageError(f"the board is in BOOTSEL mode: {cure}; then try again")
    for port in ports:
        if port.vid == _RASPBERRY_PI:
            raise UsageError(
                f"the Raspberry Pi device on {port.device} does not identify as MicroPython: "
                f"{how_to_get_micropython(profile)}; or, if it is MicroPython, name it with --port"
            )
    raise UsageError(
        "no board found: switch it on, wake it with a button if it is asleep, and then plug it in "
        "with a cable that carries data; "
        f"if it has no MicroPython, {how_to_get_micropython(profile)}"
    )
