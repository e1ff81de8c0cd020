"""What we add to rp2350js, on programs of a few instructions. It needs npm and Node.js."""

import base64

import pytest

from golf_tools.emulator.process import ChipProcess
from golf_tools.errors import CheckFailed
from support import thumb
from support.thumb import RAM, STOP, call_rom, load, op, read, write
from support.uf2s import FLASH

PIN = 5
CYCLE_MS = 1 / 12_000  # until a program starts the PLL
DATA = FLASH + 0x1000  # clear of the sets of the cache that a program's code is in
WAY = 8192
SECTOR = 0x8000

AS_OUTPUT = write(0x40014004 + 8 * PIN, 5) + write(0xD0000024, 1 << PIN)
MARK = write(0xD000001C, 1 << PIN)


@pytest.fixture
def run():
    """Gives the chip, with the times and levels of the pin's changes and what SPI sent."""
    chips = []

    def run(code, kind="rp2040", pin=PIN):
        code += STOP
        flash = code if kind == "rp2040" else thumb.rp2350_image(code)
        chip = ChipProcess(kind, flash.ljust(SECTOR, b"\xff") + b"\x0f" * 8192)
        chips.append(chip)
        chip.edges, chip.sent = [], []
        chip.handlers["pin"] = lambda _, level: chip.edges.append((chip.event_at, level))
        chip.handlers["spi"] = lambda *burst: chip.sent.append((chip.event_at, *burst))
        chip.handlers["function"] = lambda *_: None
        chip.order("watch", pin)
        chip.order("run", 200)
        return chip

    yield run
    for chip in chips:
        chip.close()


def between_marks(chip):
    (start, _), (end, _) = chip.edges[-2:]
    return end - start


def flash_of(chip, start, size):
    return base64.b64decode(chip.order("flash", start, start + size))


@pytest.mark.parametrize(
    ("access", "size", "words"),
    [
        (thumb.LDR, 4, "read of a word"),
        (thumb.STR, 4, "write of a word"),
        (thumb.LDRH, 2, "read of a halfword"),
        (thumb.STRH, 2, "write of a halfword"),
    ],
)
def test_an_unaligned_access_fails_the_run(run, access, size, words):
    assert run(load(0, RAM + size) + access + AS_OUTPUT).edges
    with pytest.raises(CheckFailed, match=f"an unaligned {words} at 0x2000000{size // 2}"):
        run(load(0, RAM + size // 2) + access)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (op(0xBE00), "breakpoint"),
        (op(0xDE00), "breakpoint"),
        (read(0x30000000), "invalid memory"),
        (write(DATA, 5), "a store to the flash"),
    ],
)
def test_what_would_fault_a_chip_fails_the_run(run, code, words):
    with pytest.raises(CheckFailed, match=words):
        run(code)


@pytest.mark.parametrize(
    ("offsets", "misses"),
    [
        ((0, 0, 0, 0, 0), 1),
        ((0, 4, 8, 4, 0), 3),  # a word at a time
        ((0, WAY, 0, WAY, 0), 2),  # two ways
        ((0, WAY, 2 * WAY, WAY, 0), 4),  # and no third
        ((0, WAY, 0, 2 * WAY, 0), 3),  # the line used least recently goes
    ],
)
def test_each_word_that_misses_the_cache_costs_fifty_cycles(run, offsets, misses):
    def ms_to_read(base):
        reads = b"".join(read(base + offset) for offset in offsets)
        return between_marks(run(AS_OUTPUT + MARK + reads + MARK))

    assert (ms_to_read(DATA) - ms_to_read(RAM)) / CYCLE_MS == pytest.approx(50 * misses)


def test_flushing_empties_the_cache(run):
    def ms_to_read(address):
        flushed = read(DATA) + call_rom(b"FC")
        return between_marks(run(AS_OUTPUT + flushed + MARK + read(address) + MARK))

    assert (ms_to_read(DATA) - ms_to_read(RAM)) / CYCLE_MS == pytest.approx(50)


def test_an_erase_takes_45_ms_a_sector(run):
    chip = run(AS_OUTPUT + MARK + call_rom(b"RE", SECTOR, 4096) + MARK)
    assert flash_of(chip, SECTOR, 8192) == b"\xff" * 4096 + b"\x0f" * 4096
    assert between_marks(chip) == pytest.approx(45, abs=0.2)


def test_programming_only_clears_bits_and_takes_400_us_a_page(run):
    chip = run(AS_OUTPUT + write(RAM, 0xF5) + MARK + call_rom(b"RP", SECTOR, RAM, 2560) + MARK)
    assert flash_of(chip, SECTOR, 2561) == b"\x05" + bytes(2559) + b"\x0f"
    assert between_marks(chip) == pytest.approx(4, abs=0.2)


@pytest.mark.parametrize("call", [(b"RE", SECTOR + 256, 4096), (b"RP", SECTOR, RAM, 100)])
def test_part_of_a_sector_or_a_page_is_refused(run, call):
    with pytest.raises(CheckFailed, match="whole units"):
        run(call_rom(*call))


@pytest.mark.parametrize(("source", "hertz"), [(0, 62.5e6), (2, 24e6)], ids=["system", "usb"])
def test_spi_follows_the_peripheral_clock_and_takes_its_time(run, source, hertz):
    pll_at_125 = write(0x40028008, 125) + write(0x4002800C, 6 << 16 | 2 << 12)
    clocks = write(0x4000803C, 1) + write(0x40008048, 1 << 11 | source << 5)
    mode_3 = write(0x4003C000, 0xC7) + write(0x4003C010, 2)
    ((start, end, *burst),) = run(pll_at_125 + clocks + mode_3 + write(0x4003C008, 0x41)).sent
    assert burst == [0, hertz, 3, base64.b64encode(b"A").decode()]
    assert end - start == pytest.approx(8000 / hertz)


@pytest.mark.parametrize("pin", [5, 31, 47])
def test_an_rp2350_boots_by_its_rom_and_drives_a_pin_from_half_of_a_double(run, pin):
    coprocessors_on = write(0xE000ED88, 0x00F0C003)
    as_sio = write(0x40028004 + 8 * pin, 5)
    vldr_d1, vstr_d1 = op(0xED90, 0x1B00), op(0xED80, 0x1B00)
    copy = write(RAM + 4, 1) + load(0, RAM) + vldr_d1 + load(0, RAM + 8) + vstr_d1
    enable, put = op(0xEC41, 0x0044), op(0xEC41, 0x0040)  # MCRR of a pin in r0 and a level in r1
    drive = read(RAM + 12) + load(0, pin) + enable + put
    chip = run(coprocessors_on + as_sio + copy + drive, "rp2350-arm", pin)
    assert [level for _, level in chip.edges[-2:]] == [False, True]
