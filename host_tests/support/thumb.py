"""Tiny Thumb programs, to test the emulator with no MicroPython. Each step is whole words long."""

import struct

from support.uf2s import FLASH

RAM = 0x20000000
_NOP = 0xBF00


def op(*halfwords):
    return struct.pack(f"<{len(halfwords)}H", *halfwords) + struct.pack("<H", _NOP) * (
        len(halfwords) % 2
    )


def load(register, value):
    """An LDR of the word that follows, and a branch over it."""
    return op(0x4800 | register << 8, 0xE001) + struct.pack("<I", value)


# Each is of r1, at the address in r0.
LDR, LDRH, LDRB, STR, STRH = map(op, (0x6801, 0x8801, 0x7801, 0x6001, 0x8001))
STOP = op(0xBF30, 0xE7FD)  # WFI, for ever


def read(address):
    return load(0, address) + LDR


def write(address, value):
    return load(0, address) + load(1, value) + STR


def call_rom(name, *arguments):
    """An RP2040's: its ROM holds the address of a table at 0x14, and of a look-up at 0x18."""
    halfword_to = [load(0, at) + LDRH + op(0x4608 | to) for at, to in ((0x18, 4), (0x14, 0))]
    blx_r4, mov_r4_r0 = op(0x47A0), op(0x4604)
    look_up = b"".join(halfword_to) + load(1, int.from_bytes(name, "little")) + blx_r4 + mov_r4_r0
    return look_up + b"".join(load(n, value) for n, value in enumerate(arguments)) + blx_r4


def rp2350_image(code):
    """With the vectors, and the block that tells the boot ROM that this is secure Arm code."""
    vectors = struct.pack("<2I", RAM + 0x8000, FLASH + 0x101).ljust(0x40, b"\0")
    block = struct.pack("<5I", 0xFFFFDED3, 0x10210142, 0x1FF, 0, 0xAB123579)
    return (vectors + block).ljust(0x100, b"\0") + code
