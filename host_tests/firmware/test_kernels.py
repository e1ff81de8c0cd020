"""The viper kernels of gfx/, each against a plain version, on shapes that no screen need have."""

import random
import struct
from array import array

import numpy as np
import pytest

from golf_firmware.gfx import theme
from golf_firmware.gfx.changes import BOUND_WORDS, note_bounds
from golf_firmware.gfx.layout import Layout
from golf_firmware.gfx.paint import RAMP_WORDS, paint_band
from golf_firmware.gfx.scene import Scene
from golf_firmware.gfx.shapes import MOST_RADIUS, box, moved
from golf_firmware.table.card_faces import CardFaces
from golf_tools.bake.glyphs import picture
from golf_tools.bake.ink import Ink
from support.shapes_on_screen import paint_plainly, shapes_in

pytestmark = pytest.mark.real_painting

LAYOUT = Layout(320, 240)
FONTS = LAYOUT.font_file
WIDTH, HEIGHT = 140, 90
GROUND = box(0, 0, WIDTH, HEIGHT, theme.FELT)


def random_shape(rng):
    """A box, a text or a picture, of any colour, that lies on the ground."""
    colour = rng.randrange(1 << 16)
    kind = rng.randrange(4)
    if kind == 0:
        font = rng.choice((LAYOUT.small, LAYOUT.body))
        text = "".join(rng.choices("Wg1 .j", k=rng.randrange(6)))
        return font.text(
            rng.randrange(WIDTH - font.width(text)), rng.randrange(6, 70), text, colour
        )
    radius = rng.randrange(MOST_RADIUS + 1)
    width = rng.randrange(max(2 * radius, 1), 60)
    height = rng.randrange(max(radius, 1), 30)
    x = rng.randrange(WIDTH - width + 1)
    y = rng.randrange(HEIGHT - height + 1)
    if kind == 1:
        ink = Ink(np.random.default_rng(colour).random((height, width)))
        return picture(x, y, ink, colour)
    return box(x, y, width, height, colour, radius)


def random_item(rng):
    return b"".join(random_shape(rng) for _ in range(rng.randrange(4)))


class Glass:
    """A `Display` that keeps its picture, and checks each window."""

    width, height = WIDTH, HEIGHT

    def __init__(self):
        self.picture = np.zeros((HEIGHT, WIDTH), np.uint16)
        self.windows = 0
        self._unwritten = self.picture[:0]

    def window(self, x, y, right, bottom):
        assert not self._unwritten.size
        assert 0 <= x < right <= WIDTH and 0 <= y < bottom <= HEIGHT and (right - x) % 2 == 0
        self._unwritten = self.picture[y:bottom, x:right]
        self.windows += 1

    def write(self, pairs):
        rows = np.frombuffer(pairs, ">u2").reshape(-1, self._unwritten.shape[1])
        self._unwritten[: len(rows)] = rows
        self._unwritten = self._unwritten[len(rows) :]


def test_any_band_is_that_part_of_a_plain_painting_and_nothing_is_written_beyond_it():
    rng = random.Random(1)
    ramps = array("H", bytes(2 * RAMP_WORDS))
    for _ in range(30):
        items = [GROUND] + [random_item(rng) for _ in range(8)]
        whole = paint_plainly(items, FONTS, WIDTH, HEIGHT)
        bounds = array("H", bytes(2 * BOUND_WORDS * len(items)))
        for number, item in enumerate(items):
            note_bounds(item, bounds, len(item), number)
        for _ in range(12):
            left, right = sorted(rng.sample(range(WIDTH + 1), 2))
            top, bottom = sorted(rng.sample(range(HEIGHT + 1), 2))
            wanted = whole[top:bottom, left:right]
            band = array("H", (left, top, right - left, bottom - top))
            pixels = bytearray(2 * wanted.size)  # on CPython, a write beyond it raises
            paint_band(b"", band, items, bounds, pixels, FONTS, ramps)
            assert pixels == wanted.astype(">u2").tobytes()


def test_an_items_bounds_are_the_least_rectangle_round_its_shapes_and_then_its_size():
    rng = random.Random(2)
    for _ in range(50):
        item = random_shape(rng) + random_item(rng)
        shapes = list(shapes_in([item]))
        bounds = array("H", bytes(2 * BOUND_WORDS * 3))
        note_bounds(item, bounds, len(item), 1)
        wanted = [
            min(shape.x for shape in shapes),
            min(shape.y for shape in shapes),
            max(shape.x + shape.width for shape in shapes),
            max(shape.y + shape.height for shape in shapes),
            len(item),
        ]
        assert list(bounds) == [0] * BOUND_WORDS + wanted + [0] * BOUND_WORDS


def test_sending_only_the_changes_leaves_a_plain_painting_of_each_picture():
    rng = random.Random(3)
    glass = Glass()
    scene = Scene(glass, FONTS, lambda: None)
    items = []
    for _ in range(60):
        items = [item if rng.random() < 0.7 else random_item(rng) for item in items]
        items = items[: rng.randrange(3, 12)] + [random_item(rng)]
        scene.show([GROUND, *items])
        assert np.array_equal(glass.picture, paint_plainly([GROUND, *items], FONTS, WIDTH, HEIGHT))


def test_an_empty_item_that_is_added_does_not_take_the_bounds_of_an_earlier_pictures():
    glass = Glass()
    scene = Scene(glass, FONTS, lambda: None)
    scene.show([GROUND, box(0, 0, WIDTH, HEIGHT, theme.RED)])
    scene.forget()
    scene.show([GROUND])
    items = [GROUND, b"", box(2, 2, 9, 9, theme.GOLD)]
    scene.show(items)
    assert np.array_equal(glass.picture, paint_plainly(items, FONTS, WIDTH, HEIGHT))


def test_changes_that_are_too_many_to_send_apart_are_joined():
    class WideGlass:
        width, height = 1000, 1000
        windows = []

        def window(self, *edges):
            self.windows.append(edges)

        def write(self, pairs):
            pass

    scene = Scene(WideGlass(), FONTS, lambda: memoryview(array("I", bytes(400_000))))
    scene.show([b""])
    WideGlass.windows.clear()
    corners = [(x, y) for x in range(0, 900, 150) for y in range(0, 900, 150)]
    scene.show([b"".join(box(x, y, 20, 20, theme.GOLD) for x, y in corners)])
    sent = np.zeros((1000, 1000), bool)
    for left, top, right, bottom in WideGlass.windows:
        sent[top:bottom, left:right] = True
    assert len(WideGlass.windows) <= 24 < len(corners)
    assert all(sent[y : y + 20, x : x + 20].all() for x, y in corners)


def test_only_the_part_of_a_shape_that_is_on_the_screen_is_sent():
    glass = Glass()
    scene = Scene(glass, FONTS, lambda: None)
    scene.show([GROUND])
    windows = glass.windows
    scene.show([GROUND, box(WIDTH, 0, 9, 9, theme.GOLD), box(0, HEIGHT, 9, 9, theme.GOLD)])
    assert glass.windows == windows
    scene.show([GROUND, box(WIDTH - 3, HEIGHT - 2, 9, 9, theme.GOLD)])
    on_screen = [GROUND, box(WIDTH - 3, HEIGHT - 2, 3, 2, theme.GOLD)]
    assert np.array_equal(glass.picture, paint_plainly(on_screen, FONTS, WIDTH, HEIGHT))


def stamped_plainly(template, card, inks, x, y):
    for shape in shapes_in([template]):
        shape = shape._replace(x=(shape.x + x) % 65536, y=(shape.y + y) % 65536)
        if shape.colour == 0:
            rank, suit = divmod(card, 4)
            letters = bytes(a + b for a, b in zip(shape.data, (rank, suit), strict=False))
            shape = shape._replace(colour=inks[suit], data=letters, text=letters.decode())
        yield shape


@pytest.mark.parametrize("inks", [theme.TWO_COLOURS, theme.FOUR_COLOURS])
def test_a_row_of_cards_is_its_template_moved_and_lettered_for_each(inks):
    faces = CardFaces(LAYOUT, four_colours=inks == theme.FOUR_COLOURS)
    spots = LAYOUT.table
    cards = bytes(range(52))
    for template in (spots.covered, spots.fanned, *spots.exposed):
        wanted = [
            shape
            for card in cards
            for shape in stamped_plainly(template, card, inks, 9 + 3 * card, 200 - 2 * card)
        ]
        assert list(shapes_in([faces.row(template, cards, 9, 200, across=3, down=-2)])) == wanted
    assert faces.row(spots.covered, b"", 9, 200) == b""


def test_a_moved_item_keeps_its_colours_unless_it_was_baked_to_take_an_ink():
    item = box(5, 6, 7, 8, theme.GOLD, 2) + picture(1, 2, Ink(np.ones((3, 4))), 0)
    wanted = box(15, 4, 7, 8, theme.GOLD, 2) + picture(11, 0, Ink(np.ones((3, 4))), theme.RED)
    assert moved(item, 10, -2, theme.RED) == wanted


def test_a_texts_width_is_the_sum_of_its_glyphs_advances_or_negative_if_one_is_missing():
    (start,) = struct.unpack_from("<H", FONTS, 2)  # of the body's font
    offsets = struct.unpack_from(f"<{FONTS[start + 3]}H", FONTS, start + 4)
    advances = {chr(code): FONTS[offset] for code, offset in enumerate(offsets) if offset}
    assert LAYOUT.body.width("".join(advances)) == sum(advances.values())
    for code in range(128):
        assert (LAYOUT.body.width("A" + chr(code)) < 0) == (chr(code) not in advances)
