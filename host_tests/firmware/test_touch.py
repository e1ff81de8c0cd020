import itertools

import pytest

from golf_tools.sim import pointer
from golf_tools.sim.handheld import Handheld
from support.shapes_on_screen import shapes
from support.wired import FIVE, PANEL, TOUCH, TOUCH_ON_ITS_OWN_BUS, TOUCH_WITHOUT_IRQ, WIRED, wired

BOARD = WIRED["touch"]
X_CHANNEL, Y_CHANNEL, Z1_CHANNEL, Z2_CHANNEL = 5, 1, 3, 4  # by the XPT2046's datasheet
CROSSES = [(40, 30), (279, 30), (40, 209), (279, 209), (160, 120)]
EVERY_WAY = [
    ((first, one), (1 - first, other))
    for first, one, other in itertools.product((0, 1), (False, True), (False, True))
]
WIRINGS = {
    "usual": BOARD,
    "no irq": wired(TOUCH_WITHOUT_IRQ),
    "own bus": wired(TOUCH_ON_ITS_OWN_BUS),
    "own bus, no irq, no panel cs": wired(
        TOUCH_ON_ITS_OWN_BUS.replace(", irq = 17", ""), PANEL.replace("cs = 9\n", "")
    ),
}
every_wiring = pytest.mark.parametrize("board", WIRINGS.values(), ids=WIRINGS)


def new(power_on, board=BOARD, axes=None):
    def unbox(sim):
        sim.inputs.touch.axes = axes or sim.inputs.touch.axes
        sim.uncalibrate()

    return power_on(board, deal=2, before=unbox)


def touch_the_crosses(rig):
    """As a player does: by looking at the glass."""
    for _ in range(5):
        gold = (abs(rig.sim.picture().astype(int) - (255, 196, 32)) < 24).all(axis=2)
        rig.press((int(gold.sum(axis=0).argmax()) + 1, int(gold.sum(axis=1).argmax()) + 1))


def worst_miss(rig):
    width, height = rig.profile["size"]
    pixels = [(0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1), (100, 77)]
    posted = []
    rig.services.direct.post = posted.append
    for pixel in pixels:
        rig.press(pixel)
    del rig.services.direct.post
    pairs = zip(pixels, posted, strict=True)
    return max(abs(meant[axis] - got[axis]) for meant, got in pairs for axis in (0, 1))


@pytest.mark.parametrize("axes", EVERY_WAY)
def test_the_first_start_calibrates_whichever_way_the_axes_lie(power_on, axes):
    rig = new(power_on, axes=axes)
    assert rig.says("Touch the cross")
    touch_the_crosses(rig)
    assert (rig.where, rig.game.moves) == ("Table", "") and worst_miss(rig) <= 1


@pytest.mark.parametrize("size", [[320, 240], [320, 170], [280, 240]])
def test_a_calibration_made_upside_down_survives_a_power_cut_and_flipping_back(
    power_on, tmp_path, size
):
    board = wired(TOUCH, PANEL.replace("[320, 240]", str(size)))
    rig = power_on(board, deal=2)
    rig.menu("Settings", "Flip screen", "Calibrate touch")
    touch_the_crosses(rig)
    rig.choose("Flip screen")
    rig.cut_power(before=Handheld.uncalibrate)
    rig.sim.settle()
    assert rig.where == "Table" and worst_miss(rig) <= 1


@pytest.mark.parametrize(
    "taps",
    [
        [(160, 120)] * 5,
        [(150, 110), (170, 110), (150, 130), (170, 130), (160, 120)],
        [(20 + 60 * n, 20 + 40 * n) for n in range(5)],
        [CROSSES[n] for n in (0, 1, 3, 2, 4)],
        [*CROSSES[:3], (240, 209), CROSSES[4]],
        [*CROSSES[:4], (160, 160)],
    ],
    ids=["one spot", "huddled", "a line", "out of turn", "a corner missed", "the centre missed"],
)
def test_a_nonsense_calibration_is_refused_and_a_shaky_one_is_not(power_on, taps):
    rig = new(power_on)
    for pixel in taps:
        rig.press(pixel)
    assert rig.says("Try again") and not list(rig.data.rglob("touch"))
    for (x, y), (dx, dy) in zip(CROSSES, [(4, -3), (-4, 2), (-3, 4), (3, 4), (-5, 5)], strict=True):
        rig.press((x + dx, y + dy))
    assert rig.where == "Table"


@every_wiring
def test_a_long_touch_calibrates_however_wrong_the_taps_are(power_on, board):
    rig = power_on(board, deal=2)
    rig.sim.inputs.touch.axes = ((0, False), (1, True))
    rig.press((160, 120), 3200)
    touch_the_crosses(rig)
    assert rig.where == "Table" and worst_miss(rig) <= 1


def test_a_calibration_that_is_left_alone_keeps_the_old_one(power_on):
    rig = power_on(BOARD, deal=2)
    rig.menu("Settings", "Calibrate touch")
    rig.press((5, 5))
    rig.sim.run(21_000)
    assert rig.where == "Settings" and worst_miss(rig) == 0


def test_buttons_can_put_the_calibration_off_until_a_touch(power_on):
    rig = new(power_on, wired(FIVE + TOUCH))
    rig.do("back")
    rig.play("3")
    rig.press((100, 100))
    assert (rig.where, rig.game.moves) == ("Calibrate", "3") and rig.says("1 of 5")


@pytest.mark.parametrize("change", ["a flipped bit", "cut short", "another madctl"])
def test_a_calibration_that_no_longer_holds_is_asked_for_again(power_on, change):
    rig = new(power_on)
    rig.calibrate()
    (file,) = rig.data.rglob("touch")
    data = file.read_bytes()
    if change == "another madctl":
        rig.profile = wired(TOUCH + "madctl = 0xA0\n")
    else:
        file.write_bytes(data[:9] if change == "cut short" else bytes([data[0] ^ 1]) + data[1:])
    rig.cut_power(before=Handheld.uncalibrate)
    assert rig.where == "Calibrate"


def test_a_calibrated_save_is_backed_up_and_restored(power_on, command, tmp_path):
    rig = new(power_on)
    rig.calibrate()
    rig.play("3d")
    assert command("backup", tmp_path / "save.zip", "--data", rig.data)[0] == 0
    rig.play("d")
    assert command("restore", tmp_path / "save.zip", "--data", rig.data)[0] == 0
    rig.cut_power(before=Handheld.uncalibrate)
    rig.calibrate()
    assert (rig.where, rig.game.moves) == ("Table", "3d")


@every_wiring
def test_a_touch_that_lands_lightly_bounces_and_lingers_is_one_tap(power_on, board):
    rig = power_on(board, deal=2)
    glass, stock, posted = rig.sim.inputs.touch, pointer.place(rig.app, 7), []
    glass.noise.size = 25
    rig.services.direct.post = posted.append
    contact = [(100, 30), (1200, 40), (0, 15), (1200, 900), (0, 15), (900, 15), (100, 30), (0, 99)]
    for pressure, ms in contact:
        glass.press(stock if pressure else None, pressure)
        rig.sim.run(ms)
    ((x, y),) = posted
    assert abs(x - stock[0]) <= 3 and abs(y - stock[1]) <= 3


@every_wiring
def test_quick_taps_through_animations_and_saves_all_count(power_on, board):
    rig = power_on(board, deal=2, animation=True)
    stock = pointer.place(rig.app, 7)
    for n in range(12):
        rig.sim.clock.after(n * 190, lambda: rig.sim.set_button(stock, closed=True))
        rig.sim.clock.after(n * 190 + 80, lambda: rig.sim.set_button(stock, closed=False))
    rig.sim.run(2500)
    assert rig.game.moves == "d" * 12


@every_wiring
def test_a_chip_that_pads_its_readings_with_ones_calibrates_and_plays(power_on, board):
    def unbox(sim):
        sim.uncalibrate()
        sim.inputs.touch.pads_with_ones = True

    rig = power_on(board, deal=2, before=unbox)
    assert rig.says("Touch the cross")
    touch_the_crosses(rig)
    assert rig.where == "Table" and worst_miss(rig) <= 1


@every_wiring
def test_a_touch_that_wavers_about_the_least_pressure_is_one_tap(power_on, board):
    rig = power_on(board, deal=2)
    for pressure in (500, 320) * 4:
        rig.sim.inputs.touch.press(pointer.place(rig.app, 7), pressure)
        rig.sim.run(100)
    assert rig.game.moves == "d"


@every_wiring
def test_left_alone_it_sleeps_and_a_touch_only_wakes_it(power_on, board):
    rig = power_on(board, deal=2)
    rig.sim.chip.boot_hz = 150_000_000
    stock = pointer.place(rig.app, 7)
    rig.sim.run(125_000)
    assert rig.sim.panel.asleep
    for moves in ("", "d"):
        rig.press(stock)
        assert not rig.sim.panel.asleep and rig.game.moves == moves


@every_wiring
@pytest.mark.parametrize("miso", [0, 255])
def test_a_silent_chip_gets_a_message_until_it_answers(power_on, board, miso):
    def unplug(sim):
        sim.uncalibrate()
        sim.inputs.touch.stuck = miso

    rig = power_on(board, deal=2, before=unplug)
    for then in ("Calibrate", "Table"):
        assert rig.says("The touch panel does not answer")
        rig.sim.inputs.touch.stuck = None
        rig.sim.run(600)
        assert rig.where == then
        if then == "Calibrate":
            rig.calibrate()
        rig.play("d")
        rig.sim.inputs.touch.stuck = miso
        rig.sim.run(600)
    assert rig.game.moves == "dd"


def test_the_model_refuses_the_panels_rate_and_a_shared_select(power_on):
    chip = power_on(BOARD).sim.chip
    chip.on_spi = None
    chip.lines[16](0)
    for panel_cs, complaint in ((0, "both selected"), (1, "62500000 Hz")):
        chip.lines[9](panel_cs)
        with pytest.raises(RuntimeError, match=complaint):
            chip.spi.write(b"\x90")


@every_wiring
def test_a_touch_at_power_on_opens_the_self_test_which_shows_taps(power_on, board):
    rig = power_on(board, deal=2, before=lambda sim: sim.set_button((50, 50), closed=True))
    rig.sim.set_button((50, 50), closed=False)
    rig.sim.settle()
    rig.press((200, 95))
    assert rig.where == "SelfTest" and rig.says("200, 95")
    (leave,) = [shape for shape in shapes(rig.app) if shape.text == "Tap here to leave"]
    rig.press((leave.x, leave.y))
    assert (rig.where, rig.game.moves) == ("Table", "")


def taps_for(rig, readings):
    """Touch the glass while the chip gives these readings in turn.

    A reading is X, Y and the pressure. Gives the readings that were taken for taps.
    """
    glass = rig.sim.inputs.touch
    driver = rig.services.touch
    waiting = list(readings)
    last_channel = None

    def convert(channel):
        nonlocal last_channel
        if channel == X_CHANNEL and last_channel != X_CHANNEL and len(waiting) > 1:
            waiting.pop(0)
        last_channel = channel
        x, y, pressure = waiting[0]
        return {X_CHANNEL: x, Y_CHANNEL: y, Z1_CHANNEL: pressure, Z2_CHANNEL: 4095}[channel]

    waiting.insert(0, readings[0])  # for whatever is read before the first X
    glass._convert = convert
    glass.press((100, 100))
    rig.sim.clock.sleep_ms(20)
    return [driver.reading] if driver.poll(asleep=False) else []


@every_wiring
@pytest.mark.parametrize("axis", [0, 1])
@pytest.mark.parametrize("slide", [-61, -60, 60, 61])
def test_a_touch_that_slides_between_its_two_readings_is_not_yet_a_tap(
    power_on, board, axis, slide
):
    first, second, halfway = [2000, 1000, 900], [2000, 1000, 900], [2000, 1000]
    second[axis] += slide
    halfway[axis] += slide // 2
    steady = abs(slide) <= 60
    assert taps_for(power_on(board), [first, second]) == ([tuple(halfway)] if steady else [])


@pytest.mark.parametrize("which", [0, 1])
@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ((2000, 1000, 400), (2000, 1000, 399)),
        ((1, 1000, 900), (0, 1000, 900)),
        ((4094, 1000, 900), (4095, 1000, 900)),
        ((2000, 1, 900), (2000, 0, 900)),
        ((2000, 4094, 900), (2000, 4095, 900)),
    ],
    ids=["too light", "no x", "full x", "no y", "full y"],
)
def test_both_readings_of_a_tap_must_be_firm_and_within_the_scale(power_on, good, bad, which):
    readings = [good, good]
    assert taps_for(power_on(BOARD), readings) == [good[:2]]
    readings[which] = bad
    assert taps_for(power_on(BOARD), readings) == []


@every_wiring
def test_a_finger_that_skids_as_it_lands_taps_where_it_comes_to_rest(power_on, board):
    rig = power_on(board, deal=2)
    posted = []
    rig.services.direct.post = posted.append
    for ms in range(30):
        rig.sim.clock.after(ms, lambda ms=ms: rig.sim.inputs.touch.press((20 + 8 * ms, 100)))
    rig.sim.run(100)
    ((x, y),) = posted
    assert abs(x - (20 + 8 * 29)) <= 1 and abs(y - 100) <= 1
