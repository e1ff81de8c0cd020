"""The address that a handheld's QR codes point to: how it is given, checked and kept."""

import pytest

from golf_tools.build.board import build_files
from support.boards import BOARDS
from support.camera import scan
from support.on_micropython import files_in
from support.reference import DEAL_2_WIN
from support.shapes_on_screen import paint_plainly

SITE = "https://example.org/golf/"
FILE = "golf_firmware/site.txt"
LINK = SITE + "#deal=2&vs=IeLS5hnTb6"
LINE = "Pico Golf, deal 2 (Standard): cleared with 5 to spare, 7 under par, no help."


def code_of(micropython, flash):
    """What the QR code holds, when these files run on MicroPython."""
    items = map(bytes.fromhex, micropython("challenge.py", DEAL_2_WIN, path=flash).split())
    (fonts,) = flash.glob("golf_firmware/assets/fonts-*")
    picture = paint_plainly(items, fonts.read_bytes(), 320, 240)
    return scan((picture >> 8).astype("uint8"))


@pytest.mark.parametrize(
    ("given", "site"),
    [
        (SITE, SITE),
        (f" {SITE}\n", SITE),
        (SITE + "#deal=617&rules=relaxed", SITE),
        (SITE + "#daily", SITE),
        ("HTTP://Example.org:8617", "http://example.org:8617/"),
        ("http://[::1]/index.html", "http://[::1]/index.html"),
        (
            "https://bücher.example/pico%20golf/é",
            "https://xn--bcher-kva.example/pico%20golf/%C3%A9",
        ),
        (SITE.ljust(80, "x"), SITE.ljust(80, "x")),
        ("", ""),
    ],
)
def test_a_build_has_it_as_data_and_is_otherwise_the_same(command, tmp_path, given, site):
    assert command("build", "--site", given, tmp_path)[0] == 0
    assert files_in(tmp_path) == build_files(BOARDS["waveshare-1.3"]) | {FILE: site.encode()}


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("example.org/golf", "must start with https://"),
        ("javascript:alert(1)", "must start with https://"),
        ("ftp://example.org/", "must start with https://"),
        ("#deal=2", "must start with https://"),
        ("https://", "no valid host"),
        ("https://a..b/", "no valid host"),
        ("https://https://example.org/", "no valid host"),
        ("https://-/", "no valid host"),
        ("https://a,b/", "no valid host"),
        ("https://[::1/", "no valid host"),
        ("https://example.org:port/", "no valid host or port"),
        ("https://me:secret@example.org/", "a name or a password"),
        ("https://example.org/pico golf/", "no spaces"),
        ("https://example.org/\ngolf", "no spaces"),
        ("https://example.org/\udcff", "no spaces"),
        (SITE + "#top", "cannot have a # or a ?"),
        (SITE + "?deal=5", "cannot have a # or a ?"),
        (SITE.ljust(81, "x"), "has 81 characters, and a QR code has room for 80"),
        (SITE.ljust(40, "é"), "has 115 characters"),
    ],
)
def test_a_bad_or_overlong_one_is_refused_before_anything_is_written(
    refused, tmp_path, given, cause
):
    for arguments in (
        ("build", tmp_path / "out"),
        ("flash", "--port", tmp_path / "no-board"),
        ("image", "--uf2", tmp_path / "none.uf2", tmp_path / "out.uf2"),
    ):
        error = refused(*arguments, "--board", "picopad", "--site", given)
        assert "--site " in error and cause in error
    assert not any(tmp_path.iterdir())


def test_a_profile_may_give_it_and_the_option_comes_first(command, refused, tmp_path):
    profile, out = tmp_path / "mine.toml", tmp_path / "out"
    profile.write_text(f"base = 'picopad'\nsite = '{SITE}'")
    command("build", "--board", profile, out)
    assert (out / FILE).read_text() == SITE
    command("build", "--board", profile, "--site", "http://other.example/", out)
    assert (out / FILE).read_text() == "http://other.example/"
    command("build", "--board", "picopad", out)
    assert not (out / FILE).exists()
    for value, cause in (("5", "an address in quotes"), ("'golf'", "must start with https://")):
        profile.write_text(f"base = 'picopad'\nsite = {value}")
        error = refused("build", "--board", profile, out)
        assert "mine.toml: site must" in error and cause in error


def test_a_flash_that_names_none_keeps_the_boards_own(command, plug_in, flash, micropython):
    def code_after(*arguments):
        assert command("flash", "--port", plug_in(), "--board", *arguments)[0] == 0
        return code_of(micropython, flash)

    assert code_after("picopad", "--site", SITE) == LINK
    assert code_after("waveshare-2") == LINK
    assert code_after("waveshare-2", "--site", "") == LINE


@pytest.mark.parametrize(
    ("data", "code"),
    [(SITE.encode() + b"\r\n", LINK), (b"\xff" * 9, LINE), (b"x" * 9000, LINE)],
    ids=["typed", "damaged", "overlong"],
)
def test_a_board_reads_a_file_that_was_edited_and_starts_whatever_it_holds(
    micropython, flashed, data, code
):
    (flashed / FILE).write_bytes(data)
    assert code_of(micropython, flashed) == code
