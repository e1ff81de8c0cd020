import numpy as np
import pytest

from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Layout
from golf_firmware.gfx.shapes import box
from golf_tools.layouts import PHONE_SIZES, SIZES
from golf_tools.manual.tour import walk
from support.boards import BOARDS, every_kind, every_panel, phone
from support.reference import SLOW_DEAL
from support.shapes_on_screen import (
    colliding_texts,
    ink,
    is_on_a_card,
    plain_painting,
    shapes,
    under,
)

pytestmark = pytest.mark.real_painting


def on_glass(rig):
    return rig.sim.panel.visible(rig.sim.panel.ram).copy()


def test_pure_red_goes_on_the_wire_as_f8_00(power_on):
    rig = power_on()
    wire_bytes = []
    rig.sim.chip.on_spi = wire_bytes.append
    rig.app.scene.show(rig.app.scene.items + [box(10, 10, 2, 1, theme.rgb(0xFF0000))])
    assert wire_bytes[-2:] == [b"\x2c", b"\xf8\x00\xf8\x00"]


@every_panel
def test_the_first_frame_covers_exactly_the_glass_either_way_up(power_on, board):
    rig = power_on(board, deal=2)
    glass = np.zeros_like(rig.sim.panel.written)
    rig.sim.panel.visible(glass)[:] = True
    upright = rig.sim.picture()
    assert np.array_equal(rig.sim.panel.written, glass)
    rig.change("Flip screen")
    rig.cut_power()
    assert np.array_equal(rig.sim.panel.written, glass)
    assert np.array_equal(rig.sim.picture(), upright[::-1, ::-1])
    rig.play("3d2")
    assert rig.game.moves == "3d2"


def test_the_panel_stays_dark_until_its_noise_is_painted_over(tmp_path):
    from golf_tools.sim.desktop import Simulator

    sim = Simulator(BOARDS["waveshare-1.3"], tmp_path)
    send, lit = sim.chip.on_spi, []

    def watch(data):
        send(data)
        if not sim.panel.visible(sim.panel.written).all():
            lit.append(sim.panel.on or sim.backlight() > 0)

    sim.chip.on_spi = watch
    sim.app.start()
    assert len(lit) > 10 and not any(lit) and sim.picture().any()


@every_kind
def test_every_screen_equals_a_plain_painting_and_no_text_collides(power_on, board):
    rig = power_on(board)
    for name in walk(rig):
        assert np.array_equal(on_glass(rig), plain_painting(rig.app)), name
        assert not colliding_texts(rig.app), name


@every_kind
def test_after_moves_and_undos_the_screen_equals_that_of_a_fresh_power_on(power_on, board):
    rig = power_on(board, deal=2)
    for moves, undos in (("3d2d6441", 3), ("441d7436d5d1267", 2), ("67755233", 20)):
        rig.play(moves)
        rig.do(*["undo"] * undos)
        before = rig.sim.picture()
        rig.cut_power()
        assert np.array_equal(rig.sim.picture(), before)


def test_a_move_sends_a_small_part_of_the_frame_and_resting_sends_nothing(power_on):
    rig = power_on(deal=1)
    rig.play_out()
    rig.deal(2)  # which, as a second game, has no tips
    panel = rig.sim.panel
    before = panel.pixels_sent
    rig.play("3")
    moved = panel.pixels_sent
    rig.sim.run(40_000)
    assert 0 < moved - before < 240 * 240 // 6 and panel.pixels_sent == moved


@pytest.mark.parametrize(
    ("board", "least", "air"),
    [("waveshare-1.3", 15, 2), ("picopad", 15, 2), ("display-pack", 13, 1)]
    + [("picocalc", 19, 2), ("sprig", 9, 0), ("waveshare-1.44", 9, 0)]
    + [(phone(288, 480), 20, 3), (phone(480, 240), 17, 3)],
)
def test_all_35_cards_show_a_whole_rank_with_air_round_it_and_a_smaller_suit(
    power_on, board, least, air
):
    rig = power_on(board, deal=1)
    glass, fonts = on_glass(rig).byteswap(), rig.services.layout.font_file
    indexes = [s for s in shapes(rig.app) if is_on_a_card(rig.app, s)][:35]
    cards = [card for column in rig.game.columns for card in column]
    assert [(s.data[0], (s.data[1] - 13) % 4) for s in indexes] == [divmod(c, 4) for c in cards]
    for shape in indexes:
        assert (under(glass, shape)[ink(fonts, shape) == 3] == shape.colour).all()
        rank, suit = (ink(fonts, shape._replace(data=shape.data[n:][:1])) for n in (0, 1))
        rows, columns = np.nonzero(rank)
        assert len(set(rows)) >= least > len(set(np.nonzero(suit)[0])) and {1, 2} & set(rank.flat)
        paper = {theme.WHITE, theme.COVERED, theme.CHOSEN}
        left, top, bottom = shape.x + columns.min(), shape.y + rows.min(), shape.y + least
        assert set(glass[top:bottom, left - air : left].flat) <= paper
        for beside in (glass[top - air : top], glass[shape.y + rows.max() + 1 :][:air]):
            assert set(beside[:, left + 1 : shape.x + columns.max()].flat) <= paper, shape


def test_the_baked_assets_are_current():
    from golf_tools.bake.assets import OUTLINES, bake_all, bake_outlines
    from golf_tools.paths import FIRMWARE

    for name, data in bake_all().items():
        assert (FIRMWARE / "assets" / name).read_bytes() == data, "run `make assets`"
    assert OUTLINES.read_bytes() == bake_outlines(), "run `make assets`"


@pytest.mark.parametrize("size", SIZES + PHONE_SIZES, ids=str)
def test_every_baked_text_fits_its_place(size):
    from golf_tools.bake.assets import read_texts

    layout = Layout(*size)
    spots = layout.spots("settings")
    keys = list(read_texts())
    dialogs = keys[: keys.index("about-standard")]
    for key in keys:
        about = key.startswith("about-")
        lines = layout.baked(key).decode().splitlines()
        assert not (about or key in dialogs) or lines == layout.lines(key), key  # one page
        lines = [line for line in lines if not line.startswith("|")]  # see test_diagrams.py
        font = layout.small if about else layout.body
        assert all(0 <= font.width(line) <= layout.width - 2 * layout.margin for line in lines), key
        assert not about or spots.about[2] + len(lines) * spots.line <= layout.bottom + 4, key
        assert (
            key not in dialogs or (len(lines) + 1) * layout.line + 14 <= layout.bottom - layout.top
        ), key


@every_kind
def test_the_picture_is_the_same_while_the_search_has_no_memory_to_lend(power_on, board):
    rig = power_on(board, deal=SLOW_DEAL, rules="relaxed")
    while rig.services.coach.lend():
        rig.sim.step()
    rig.sim.panel.ram[:] = 0x1234
    rig.app.scene.forget()
    rig.app.draw()
    assert np.array_equal(on_glass(rig), plain_painting(rig.app))


def test_the_self_test_outlines_the_glass_itself_when_it_has_margins(power_on):
    rig = power_on("picoboy-color", deal=2)
    before = rig.sim.picture()
    rig.menu("Settings", "Self-test")
    lit = (rig.sim.picture() == 255).all(axis=-1)
    assert lit[[0, -1]].all() and lit[:, [0, -1]].all()
    assert lit[1:-1, 1:-1].sum(axis=0).max() < 100 and lit[1:-1, 1:-1].sum(axis=1).max() < 200
    rig.sim.post("escape")
    rig.leave()
    assert np.array_equal(rig.sim.picture(), before)
