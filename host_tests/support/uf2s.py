"""Small stand-ins for MicroPython's UF2s, laid out as the Pico SDK and picotool lay them out."""

import struct

FLASH = 0x10000000
RP2040, ARM, RISC_V, ABSOLUTE = 0xE48BFF56, 0xE48BFF59, 0xE48BFF5A, 0xE48BFF57
PICO = (FLASH + 0xA0000, 1408 * 1024)
PICO_W = (FLASH + 0x12C000, 848 * 1024)
PICO_2 = (FLASH + 0x100000, 3072 * 1024)
CODE_BYTES = 4096 + 700  # so that the last sector is partly filled


def block(address, data, number, total, family, flags=0x2000):
    head = struct.pack("<8I", 0x0A324655, 0x9E5D5157, flags, address, 256, number, total, family)
    return head + data.ljust(476, b"\0") + struct.pack("<I", 0x0AB16F30)


E10_BLOCK = block(0x10FFFF00, b"\xef" * 256 + b"\x04\xe3\x57\x99", 0, 2, ABSOLUTE, 0xA000)


def program(
    name="MicroPython",
    version="v1.28.0",
    board="pico",
    drive=PICO,
    header_at=0x1D4,
    frozen=("_boot", "rp2"),
):
    code = bytearray(n % 251 for n in range(CODE_BYTES))
    free = 0x500

    def put(data):
        nonlocal free
        code[free : free + len(data)] = data
        free += len(data)
        return FLASH + free - len(data)

    def text(words):
        return put(words.encode() + b"\0")

    entries = [
        struct.pack("<H2sII", 6, b"RP", 0x02031C86, text(name)),
        struct.pack("<H2sII", 6, b"RP", 0x11A9BC3A, text(version)),
        struct.pack("<H2sII", 6, b"RP", 0xB63CFFBB, text(board)),
        struct.pack("<H2sII", 5, b"RP", 0x68F465DE, FLASH + CODE_BYTES),
        struct.pack("<H2sII", 6, b"MP", 0x02031C86, text("another owner's key")),
    ]
    entries += [struct.pack("<H2sII", 6, b"MP", 0x4A99D719, text(module)) for module in frozen]
    drives = {"MicroPython": drive, "ROMFS": (FLASH + 0x8000, 4096)} if drive else {}
    for label, place in drives.items():
        entries.append(struct.pack("<H2s4IH", 7, b"MP", text(label), *place, 0, 3))
    pointers = [put(entry) for entry in entries] + [0x20000100]  # the last is in RAM
    free += -free % 4
    table = put(struct.pack(f"<{len(pointers)}I", *pointers))
    header = struct.pack("<5I", 0x7188EBF2, table, table + 4 * len(pointers), 0, 0xE71AA390)
    code[header_at : header_at + len(header)] = header
    return bytes(code)


def uf2(code=None, family=RP2040, start=FLASH, **about):
    code = code or program(**about)
    pages = [code[at : at + 256] for at in range(0, len(code), 256)]
    blocks = (block(start + n * 256, page, n, len(pages), family) for n, page in enumerate(pages))
    return (E10_BLOCK if family in (ARM, RISC_V) else b"") + b"".join(blocks)


def changed(data, number, field, value):
    """With one word of one block's header changed."""
    at = number * 512 + 4 * ("flags", "address", "size", "number", "total", "family").index(field)
    return data[: at + 8] + struct.pack("<I", value) + data[at + 12 :]
