import re

import pytest

from golf_tools.build.board import build_files
from golf_tools.build.linking import bundles
from golf_tools.profiles import find_profile
from support.boards import BOARDS, home_wired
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


# The offsets are those of Adafruit's and Russ Hughes's drivers.
@pytest.mark.parametrize(
    ("controller", "given", "madctl", "size", "offset", "layout"),
    [
        ("st7789", [240, 240], 0x70, [240, 240], [0, 0], [240, 240]),
        ("st7789", [240, 240], 0xC0, [240, 240], [0, 80], [240, 240]),
        ("st7789", [240, 320], None, [320, 240], [0, 0], [320, 240]),
        ("st7789", [240, 320], 0x00, [240, 320], [0, 0], [240, 240]),
        ("st7789", [135, 240], None, [240, 135], [40, 53], [240, 135]),
        ("st7789", [135, 240], 0x00, [135, 240], [52, 40], [128, 128]),
        ("st7789", [240, 280], None, [280, 240], [20, 0], [240, 240]),
        ("st7789", [240, 280], 0xC0, [240, 280], [0, 20], [240, 240]),
        ("st7789", [320, 170], None, [320, 170], [0, 35], [240, 135]),
        ("st7789", [172, 320], None, [320, 172], [0, 34], [240, 135]),
        ("st7735", [128, 160], None, [160, 128], [0, 0], [160, 128]),
        ("st7735", [128, 128], None, [128, 128], [1, 2], [128, 128]),
        ("st7735", [128, 128], 0xC8, [128, 128], [2, 3], [128, 128]),
        ("ili9341", [240, 320], None, [320, 240], [0, 0], [320, 240]),
        ("ili9488", [320, 320], 0x48, [320, 320], [0, 0], [320, 320]),
        ("ili9488", [320, 480], None, [480, 320], [0, 0], [320, 320]),
    ],
)
def test_common_glass_is_found_in_the_ram_and_gets_the_largest_layout(
    controller, given, madctl, size, offset, layout
):
    board = home_wired(controller=controller, size=given, madctl=madctl)
    assert (board["size"], board["offset"], board["layout"]) == (size, offset, layout)


@pytest.mark.parametrize(
    ("size", "offset", "ram"),
    [
        ([160, 128], [1, 2], [162, 132]),
        ([128, 128], [0, 0], [160, 128]),
        ([128, 128], [3, 2], [132, 132]),
    ],
)
def test_an_st7735s_offset_tells_which_ram_it_has(size, offset, ram):
    assert home_wired(controller="st7735", size=size, offset=offset)["ram"] == ram


def test_tuning_changes_only_the_registers_that_it_names():
    usual = home_wired(controller="ili9341", size=[320, 240])["tuning"]
    tuned = home_wired(controller="ili9341", size=[320, 240], tuning={"VMCTRL2": "90"})["tuning"]
    assert [new for new, old in zip(tuned, usual, strict=True) if new != old] == [[0xC7, 0x90]]


def test_another_controller_takes_none_of_its_bases_settings(tmp_path):
    board = find_profile(written(tmp_path, 'base = "display-pack-2"\ncontroller = "ili9341"'))
    assert (board["madctl"], board["invert"], board["dc"]) == (0x28, False, 16)


@pytest.mark.parametrize(
    ("controller", "size", "classes", "layout"),
    [
        ("st7735", [160, 128], {"St7735"}, "160x128"),
        ("ili9488", [480, 320], {"Ili9488", "Margins"}, "320x320"),
        ("st7796", [480, 320], {"St7796", "Margins"}, "320x320"),
    ],
)
def test_a_build_holds_only_its_own_driver_and_layout(controller, size, classes, layout):
    board = home_wired(controller=controller, size=size)
    files = build_files(board)
    resident = bundles(board).contents["golf_firmware.start"]
    built = {piece.short_name for piece in bundles(board).placement.live}
    optional = ("St7789", "St7735", "Ili9341", "Ili9488", "St7796", "Margins")
    assert built.intersection(optional) == classes <= {piece.short_name for piece in resident}
    assert set(re.findall(r"\d+x\d+", " ".join(files))) == {layout}


@pytest.mark.parametrize(
    "sold", ["ST7789V", "ST7789VW", "st7789v2", "st7735s", "ST7735R", "ST7796S", "ILI9341"]
)
def test_a_controller_may_be_named_as_it_is_sold(sold):
    plain = re.match("[a-z]+[0-9]{4}", sold.lower())[0]
    assert home_wired(controller=sold, size=[160, 128]) == home_wired(
        controller=plain, size=[160, 128]
    )


def test_the_bases_own_controller_by_another_spelling_keeps_its_settings(tmp_path):
    board = find_profile(written(tmp_path, 'base = "picocalc"\ncontroller = "ILI9488"'))
    assert (board["madctl"], board["invert"]) == (0x48, True)


@pytest.mark.parametrize("name", ["ili9486", "ILI9342C", "st7798", "st77890", "st7789 v", ""])
@pytest.mark.parametrize("rest", [HOME, 'base = "picopad"'], ids=["alone", "with a base"])
def test_an_unknown_controller_gets_the_list_and_no_guess(refused, tmp_path, name, rest):
    board = written(tmp_path, f'controller = "{name}"\n{rest}')
    listed = "st7789, st7735, ili9341, ili9488, st7796"
    complaint = refused("build", "--board", board, tmp_path / "out")
    assert complaint.endswith(f"unknown controller {name!r}: choose from {listed}\n")


@pytest.mark.parametrize("use", ["sound = 21", "led = [21]"])
def test_a_pin_that_a_base_holds_high_gives_way_to_what_is_wired_to_it(tmp_path, use):
    assert find_profile(written(tmp_path, f'base = "sprig"\n{use}'))["high"] == []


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
    text = 'title = "Jürgen’s Café"\n' + HOME
    clean = find_profile(written(tmp_path, text))
    assert clean["title"] == "Jürgen’s Café"
    assert find_profile(written(tmp_path, text.replace("\n", "\r\n"), encoding)) == clean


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
    assert dict(rig.screen.prompts())[rig.services.controls.keymap("table")[button]] == word
    (label,) = [shape for shape in shapes(rig.app) if shape.text.split(",")[0] == word]
    assert (label.x > 160, label.y > 120) == (right, bottom)


@pytest.mark.parametrize("name", BOARDS)
def test_the_built_in_profiles_can_be_a_base(tmp_path, name):
    board = find_profile(written(tmp_path, f'base = "{name}"'))
    assert board | {"title": BOARDS[name]["title"], "name": name} == BOARDS[name]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("mosi", "mois", "unknown key 'mois': did you mean 'mosi'?"),
        ("dc = 4\n", "", "'dc' is missing"),
        ("dc = 4", "dc = 12", "GP12 is used twice: for dc and for buttons.x"),
        ("sck = 2", "sck = 14", "GP14 cannot be sck of SPI 0: use one of 2, 6, 18, 22"),
        ("mosi = 3", "mosi = 6", "GP6 cannot be mosi"),
        ("dc = 4", "dc = 48", "from 0 to 47"),
        ("sck = 2", "sck = 30", "GP30 cannot be sck of SPI 0: use one of 2, 6, 18, 22, 34, 38"),
        ("dc = 4", "dc = 40\nbattery = 26", "the RP2350B that GP40 needs: use one of 40, 41"),
        ("spi = 0", "spi = 0\nsound = 32\nbacklight = 41", "share a PWM slice"),
        ("spi = 0", "spi = 0\nsound = 14\nbacklight = 31", "share a PWM slice"),
        ("spi = 0", "spi = 0\nhigh = 22", "high must be a list of pins"),
        ("spi = 0", "spi = 0\nhigh = [[22]]", "high[0] is [22]"),
        ("spi = 0", "spi = 0\nhigh = [22, 4]", "GP4 is used twice: for dc and for high[1]"),
        ("spi = 0", "spi = 0\nbacklight = 20\nbacklight_hz = 0", "from 100 to 100000"),
        ("spi = 0", "spi = 0\nbacklight_hz = 1000", "is for a backlight pin, and there is none"),
        ("dc = 4", 'dc = "GP4"', "dc is 'GP4'"),
        ("dc = 4", "dc = ", "line 5"),
        ("135", "127", "from [128, 128] to [480, 320]"),
        ("240, 135", "482, 320", "from [128, 128] to [480, 320]"),
        ("240, 135", "322, 322", "from [128, 128] to [480, 320]"),
        ("240, 135", "480, 320", "too large: controller 'st7789' drives up to [320, 240]"),
        ("spi = 0", "spi = 0\nmadctl = 0", "to play upright, write size = [135, 240]"),
        ("spi = 0", "spi = 0\ncontroller = [7789]", "controller must be a name in quotes"),
        ("spi = 0", "spi = 0\ncontroller = 'st7735'", "drives up to [162, 132]"),
        ("spi = 0", "spi = 0\ncontroller = 'ili9341'\nbaud = 62_500_000", "to 40000000"),
        ("spi = 0", "spi = 0\ncontroller = 'ili9488'\ntuning = { VRHS = '12' }", "unknown reg"),
        ("y = 13", "", "the buttons must be"),
        ("y = 13", "y = 13\nmadctl = 0x78", "move it above the [buttons] line"),
        ("dc = 4", "dc = " + "9" * 5000, "mine.toml"),
        ("y = 13", "z = 13", "unknown button 'z'"),
        ("spi = 0", "spi = 0\noffset = [90, 0]", "outside the controller's RAM"),
        ("spi = 0", "spi = 0\nsound = 20\nbacklight = 21", "share a PWM slice"),
        ("spi = 0", "spi = 0\nbattery = 20", "use one of 26, 27, 28, 29"),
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
