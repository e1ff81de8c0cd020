import re

import pytest

from golf_tools.profiles import find_profile
from support.boards import BOARDS
from support.shapes_on_screen import shapes

HOME = """\
size = [240, 135]
spi = 0
sck = 2
mosi = 3
dc = 4
reset = 5

[buttons]
a = 10
b = 11
x = 12
y = 13
"""


def written(tmp_path, text, encoding="utf-8"):
    (tmp_path / "mine.toml").write_bytes(text.encode(encoding))
    return str(tmp_path / "mine.toml")


@pytest.mark.parametrize("madctl", ["", "madctl = 0xA0\n"])
def test_a_home_wired_board_plays(power_on, tmp_path, madctl):
    board = find_profile(written(tmp_path, madctl + HOME))
    assert board["offset"] == ([40, 52] if madctl else [40, 53]) and board["spi_mode"] == 3
    rig = power_on(board, deal=2)
    rig.follow_hints()
    assert rig.says("to spare")


def test_a_bases_led_gives_way_to_what_is_wired_to_its_pins(tmp_path):
    text = 'base = "display-pack-2"\nbattery = 26\nbuttons = { a = 6, b = 13, x = 14, y = 15 }'
    assert find_profile(written(tmp_path, text))["led"] == [7, 8, 27, 28]


@pytest.mark.parametrize(
    "text",
    ["a = " + "[" * 9000, "a" + ".a" * 20_000 + " = 1", "size = " + "{a = " * 9000],
    ids=["brackets", "dotted key", "braces"],
)
def test_a_runaway_profile_is_refused(refused, tmp_path, text):
    assert re.search(
        "too deeply|200 dots", refused("build", "--board", written(tmp_path, text), "x")
    )


def test_two_buttons_and_a_stick_fit_their_prompts_on_a_square_panel(power_on, tmp_path):
    text = 'base = "waveshare-1.14"\nsize = [240, 240]\n'
    rig = power_on(find_profile(written(tmp_path, text)))
    assert rig.says("Undo") and rig.says("Hint")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding):
    clean = find_profile(written(tmp_path, HOME))
    assert (
        find_profile(written(tmp_path, "# Café\r\n" + HOME.replace("\n", "\r\n"), encoding))
        == clean
    )


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "cp1251"])
def test_a_long_comment_in_another_script_does_no_harm(tmp_path, encoding):
    text = "# " + "Настройки моей приставки " * 9 + '\nbase = "picopad"\n'
    assert find_profile(written(tmp_path, text, encoding))["sck"] == 18


@pytest.mark.parametrize(
    ("pin", "word", "right", "bottom"),
    [(15, "Play", 0, 0), (17, "Undo", 1, 0), (2, "Hint", 1, 1), (3, "Move", 0, 1)],
)
def test_the_pico_lcd_2s_keys_do_what_their_corners_say(power_on, pin, word, right, bottom):
    rig = power_on("waveshare-2", deal=2)
    button = {number: name for name, number in rig.profile["buttons"].items()}[pin]
    assert dict(rig.screen.prompts())[rig.app.controls.keymap("table")[button]] == word
    (label,) = [shape for shape in shapes(rig.app) if shape.text.split(",")[0] == word]
    assert (label.x > 160, label.y > 120) == (right, bottom)


@pytest.mark.parametrize("name", BOARDS)
def test_the_built_in_profiles_can_be_a_base(tmp_path, name):
    board = find_profile(written(tmp_path, f'base = "{name}"'))
    assert board | {"title": BOARDS[name]["title"], "name": name} == BOARDS[name]
    assert board["offset"] == ([40, 53] if board["size"] == [240, 135] else [0, 0])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("mosi", "mois", "unknown key 'mois': did you mean 'mosi'?"),
        ("dc = 4\n", "", "'dc' is missing"),
        ("dc = 4", "dc = 12", "GP12 is used twice: for dc and for buttons.x"),
        ("sck = 2", "sck = 14", "GP14 cannot be sck of SPI 0: use one of 2, 6, 18, 22"),
        ("mosi = 3", "mosi = 6", "GP6 cannot be mosi"),
        ("dc = 4", "dc = 40", "from 0 to 29"),
        ("dc = 4", 'dc = "GP4"', "dc is 'GP4'"),
        ("dc = 4", "dc = ", "line 5"),
        ("135", "127", "from [128, 128] to [480, 320]"),
        ("y = 13", "", "the buttons must be"),
        ("y = 13", "y = 13\nmadctl = 0x78", "move it above the [buttons] line"),
        ("dc = 4", "dc = " + "9" * 5000, "mine.toml"),
        ("y = 13", "z = 13", "unknown button 'z'"),
        ("spi = 0", "spi = 0\noffset = [90, 0]", "outside the controller's RAM"),
        ("spi = 0", "spi = 0\nsound = 20\nbacklight = 21", "share a PWM slice"),
        ("spi = 0", "spi = 0\nbattery = 20", "use 26 to 29"),
        ("spi = 0", "spi = 0\ntuning = { VCOM = '19' }", "did you mean 'VCOMS'"),
        ("spi = 0", "spi = 0\ntuning = { PWCTRL1 = 'a4' }", "2 bytes long"),
        ("spi = 0", "spi = 0\nbase = 'pico'", "unknown base"),
    ],
)
def test_a_wrong_file_is_named(refused, tmp_path, old, new, cause):
    assert cause in refused(
        "build", "--board", written(tmp_path, HOME.replace(old, new)), tmp_path / "out"
    )
    assert not (tmp_path / "out").exists()
