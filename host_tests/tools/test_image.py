import json
import random
import struct

import pytest

from golf_tools.build.board import build_files
from golf_tools.emulator.boot_rom import drag
from golf_tools.emulator.image_proof import earlier_install
from golf_tools.emulator.pico import make_file_system
from golf_tools.errors import CheckFailed, UsageError
from golf_tools.image.micropython_uf2 import read_micropython
from golf_tools.image.volume import BLOCK, files_in
from golf_tools.steps.blocks import bytes_used
from support.boards import BOARDS
from support.reference import DATA
from support.uf2s import (
    ARM,
    CODE_BYTES,
    E10_BLOCK,
    FLASH,
    PICO,
    PICO_2,
    PICO_W,
    RISC_V,
    RP2040,
    block,
    changed,
    program,
    uf2,
)

GOOD = uf2()


@pytest.fixture
def source(tmp_path):
    (tmp_path / "micropython.uf2").write_bytes(GOOD)
    return tmp_path / "micropython.uf2"


@pytest.fixture
def output(tmp_path):
    return tmp_path / "golf.uf2"


@pytest.fixture
def arguments(source, output):
    return lambda board="picopad", to=output: ("image", "--board", board, "--uf2", source, to)


def noise(size):
    return bytearray(random.Random(1).randbytes(size))


@pytest.mark.parametrize(
    ("family", "board", "drive", "header_at", "arch", "said"),
    [
        (RP2040, "pico", PICO, 0x1D4, "armv6m", "Pico (RP2040)"),
        (RP2040, "pico_w", PICO_W, 0x1D4, "armv6m", "Pico W (RP2040)"),
        (ARM, "pico2", PICO_2, 0x124, "armv7emsp", "Pico 2 (RP2350, Arm)"),
        (RISC_V, "pico2", PICO_2, 0x20, "rv32imc", "Pico 2 (RP2350, RISC-V)"),
    ],
    ids=["pico", "pico-w", "pico-2-arm", "pico-2-risc-v"],
)
def test_an_image_leaves_micropython_and_the_game_on_any_flash(
    command, arguments, source, output, family, board, drive, header_at, arch, said
):
    code = program(board=board, drive=drive, header_at=header_at)
    source.write_bytes(uf2(code, family))
    status, out, err = command(*arguments())
    assert (status, err) == (0, "")
    assert f"MicroPython 1.28 for a {said}" in out and "any save" in out
    image, start = output.read_bytes(), drive[0] - FLASH
    flash = noise(start + drive[1])
    drag(image, flash, family)
    assert flash[:CODE_BYTES] == code and len(flash) == start + drive[1]
    assert files_in(flash[start:]) == build_files(BOARDS["picopad"], arch)
    assert image.startswith(E10_BLOCK) == (family != RP2040)
    # The free blocks are left out. A UF2 takes two bytes for each that it writes.
    used = bytes_used({name: len(data) for name, data in files_in(flash[start:]).items()})
    assert len(image) <= 2 * (CODE_BYTES + used + 2 * BLOCK)


def test_an_image_has_the_site_that_it_is_given(command, arguments, source, output):
    assert command(*arguments(), "--site", "https://example.org")[0] == 0
    start = PICO[0] - FLASH
    flash = noise(start + PICO[1])
    drag(output.read_bytes(), flash)
    assert files_in(flash[start:])["golf_firmware/site.txt"] == b"https://example.org/"


def test_the_model_of_the_boot_rom_shows_erratum_e14_and_waits_for_a_missing_block():
    sparse = [block(FLASH + n * 4096, b"\x55" * 256, n, 2, RP2040) for n in range(2)]
    flash = bytearray(8192)
    drag(b"".join(sparse), flash)
    assert (flash[0], flash[4096]) == (0x55, 0)
    with pytest.raises(CheckFailed):
        drag(sparse[0], flash)


def test_nothing_of_an_earlier_install_comes_back(command, arguments, source, output):
    files = build_files(BOARDS["picopad"])
    start = PICO[0] - FLASH
    flash = bytearray(start) + earlier_install(read_micropython(source), files)
    assert any(name.startswith("golf_save/") for name in files_in(flash[start:]))
    command(*arguments())
    drag(output.read_bytes(), flash)
    assert files_in(flash[start:]) == files


def test_the_file_system_is_one_that_micropython_1_25_mounts(source):
    flash = make_file_system(source, {})
    version, block_size, blocks, longest_name = struct.unpack_from("<4I", flash, 20)
    assert flash[8:16] == b"littlefs"
    assert (version, block_size, blocks, longest_name) == (0x20001, 4096, 352, 255)


def test_the_emulator_takes_the_file_systems_size_from_the_uf2(source):
    source.write_bytes(uf2(drive=(FLASH + 0x100000, 100 * 4096)))
    assert len(make_file_system(source, {})) == 100 * 4096


BAD = {
    "is empty": b"",
    "is not a UF2": b"<!DOCTYPE html>",
    "is a zip archive": b"PK\3\4" + GOOD,
    "cut off, in the middle of a block": GOOD[:-100],
    "cut off, with 18 of its 19 blocks": GOOD[:-512],
    "cut off, after its first block": E10_BLOCK,
    "cut off: part of its code": uf2(program()[:4096]),
    "more than one program": GOOD + GOOD,
    "not a program for an RP2040": uf2(family=0xBFDD4EEE),  # an ESP32-S2's
    "not a program for an RP2040 or": changed(GOOD, 0, "flags", 0),
    "not a program that starts from the flash": uf2(start=0x20000000),
    "holds CircuitPython, not MicroPython": uf2(name="CircuitPython"),
    "holds ?[2J, not MicroPython": uf2(name="\x1b[2J"),
    "holds another program": uf2(bytes(4096)),
    "description is missing": uf2(program()[:1024]),
    "does not say where": uf2(drive=None),
    "not in whole sectors": uf2(drive=(PICO[0] + 256, PICO[1])),
    "not in whole sectors of the flash": uf2(drive=(PICO[0], 16 << 20)),
    "lies over its code": uf2(drive=(FLASH + 4096, PICO[1])),
    "v1.24.1, too old: an RP2040 needs 1.25": uf2(version="v1.24.1"),
    "v1.9.4, too old": uf2(version="v1.9.4"),
    "v1.25.0, too old: an RP2350 needs 1.26": uf2(family=ARM, version="v1.25.0"),
    "v1.25.0, too old: an RP2350": uf2(family=RISC_V, version="v1.25.0"),
    "v2.0.0, too new": uf2(version="v2.0.0"),
    "no release number ('ab12cd3')": uf2(version="ab12cd3"),
    "leaves only 400 KB": uf2(drive=(PICO[0], 400 * 1024)),  # the game fits, but no saves
    "leaves only 160 KB": uf2(drive=(PICO[0], 160 * 1024)),
    "leaves only 4 KB": uf2(drive=(PICO[0], 4096)),
}
DAMAGED = {
    "zeros": GOOD[:-1024] + bytes(1024),
    "line ends": GOOD[:8] + GOOD[8:].replace(b"\n", b"\r\n"),
    "number": changed(GOOD, 5, "number", 4),
    "total": changed(GOOD, 5, "total", 20),
    "family": changed(GOOD, 5, "family", ARM),
    "size": changed(GOOD, 5, "size", 476),
    "flags": changed(GOOD, 5, "flags", 0x2001),
    "same address": changed(GOOD, 5, "address", FLASH),
    "odd address": changed(GOOD, 5, "address", FLASH + 0x8001),
}


@pytest.mark.parametrize(
    ("cause", "data"),
    [*BAD.items(), *(("is damaged.", data) for data in DAMAGED.values())],
    ids=[*BAD, *DAMAGED],
)
def test_a_bad_uf2_is_refused_by_name(command, refused, arguments, source, output, cause, data):
    output.touch()
    source.write_bytes(data)
    line = refused(*arguments())
    assert cause in line and str(source) in line
    assert output.read_bytes() == b"" and len(list(output.parent.iterdir())) == 2


def test_a_missing_or_huge_uf2_is_refused(refused, arguments, source):
    with source.open("ab") as file:
        file.truncate(40 << 20)
    assert "too large" in refused(*arguments())
    source.unlink()
    assert f"cannot read {source}" in refused(*arguments())


def test_no_changed_byte_of_the_description_gives_a_traceback(source):
    code, refusals = program(), 0
    for at in (*range(0x1D4, 0x1E8), *range(0x500, 0x600)):
        source.write_bytes(uf2(code[:at] + bytes([code[at] ^ 0x81]) + code[at + 1 :]))
        try:
            read_micropython(source)
        except UsageError:
            refusals += 1
    assert refusals > 50


@pytest.mark.parametrize(
    ("family", "version", "warns"),
    [
        (RP2040, "v1.25.0", False),
        (ARM, "v1.26.0", False),
        (RP2040, "v1.29.0-preview.12.gab12cd3", False),
        (RP2040, "v1.30.0", True),
    ],
)
def test_supported_and_later_releases_are_taken(command, arguments, source, family, version, warns):
    source.write_bytes(uf2(family=family, version=version))
    status, _, err = command(*arguments())
    assert (status, "is newer than Pico Golf" in err) == (0, warns)


def test_an_image_is_not_taken_for_micropython(command, refused, arguments, source, output):
    command(*arguments())
    output.replace(source)
    assert "already holds a game or other files" in refused(*arguments())


def test_a_picosystem_cannot_take_a_pico_2s_micropython(refused, arguments, source):
    source.write_bytes(uf2(family=ARM, board="pico2", drive=PICO_2))
    assert "PicoSystem has an RP2040" in refused(*arguments("picosystem"))


def test_an_image_replaces_an_earlier_one_and_takes_a_profile(command, arguments, output, tmp_path):
    (tmp_path / "mine.toml").write_text('base = "picopad"\nbaud = 10_000_000')
    assert command(*arguments())[0] == command(*arguments(tmp_path / "mine.toml"))[0] == 0
    flash = bytearray(2 << 20)
    drag(output.read_bytes(), flash)
    profile = files_in(flash[PICO[0] - FLASH :])["golf_firmware/profile.json"]
    assert json.loads(profile)["baud"] == 10_000_000


def test_no_other_file_is_written_over(refused, arguments, source, tmp_path):
    (tmp_path / "link.uf2").hardlink_to(source)
    for same in (source, tmp_path / "link.uf2"):
        assert "the MicroPython file itself" in refused(*arguments(to=same))
    others = {"other.uf2": uf2(name="Blink"), "esp.uf2": uf2(family=1), "notes.txt": b"mine"}
    for name, data in others.items():
        (tmp_path / name).write_bytes(data)
        assert "is not a Pico Golf image" in refused(*arguments(to=tmp_path / name))
        assert (tmp_path / name).read_bytes() == data
    assert source.read_bytes() == GOOD


def test_an_output_that_cannot_be_written_is_refused(refused, arguments, tmp_path):
    assert "is a folder" in refused(*arguments(to=tmp_path))
    assert "No such file" in refused(*arguments(to=tmp_path / "nowhere/golf.uf2"))
    (tmp_path / "INFO_UF2.TXT").touch()
    assert "on a board's drive" in refused(*arguments())


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("own-launcher", "has a main.py of its own frozen in"),
        ("early-preview", "v1.26.0-preview.20.g0123456789, a preview that is too old"),
    ],
)
def test_a_micropython_that_would_not_run_the_game_is_refused_by_name(
    refused, arguments, source, output, name, cause
):
    source.write_bytes((DATA / f"cases/{name}.uf2").read_bytes())
    assert cause in refused(*arguments()) and not output.exists()


@pytest.mark.parametrize(
    ("about", "status"),
    [
        ({"version": "v1.25.0-preview.1.gabc"}, 2),
        ({"version": "v1.26.0-preview.1.gabc"}, 0),
        ({"version": "v1.27.0-preview.1.gabc", "family": ARM}, 0),
        ({"frozen": ("domain", "tools/main")}, 0),
    ],
    ids=str,
)
def test_a_preview_counts_as_the_release_before_it_and_other_frozen_modules_do_no_harm(
    command, arguments, source, about, status
):
    source.write_bytes(uf2(**about))
    assert command(*arguments())[0] == status
