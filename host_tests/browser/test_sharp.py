"""The picture at the display's own resolution."""

import io

import numpy as np
import pytest
from PIL import Image

from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Layout
from golf_tools.bake.glyphs import shape
from golf_tools.build.checksums import ASSETS
from golf_tools.web.chromium import DESKTOP, on_page, size_of
from golf_tools.web.golf_web.parts import PAGE_SIZES
from support.shapes_on_screen import PICTURE, TEXT, Shape, ink, shapes_in

# Draws each shape alone, white on black and four times as large, and gives its ink by the pixel.
_DRAW_ALONE = """async ([layout, items]) => {
  const page = document.querySelector("script[type=module]").src;
  const { Painter, readShapes } = await import(new URL("shapes.js", page));
  return items.map((item) => {
    const [shape] = readShapes(Uint8Array.from(item));
    const [width, height] = [shape.width * 4, shape.height * 4];
    const context = new OffscreenCanvas(width, height).getContext("2d");
    new Painter(context, layout, 4).draw(shape);
    const { data } = context.getImageData(0, 0, width, height);
    const ink = Array(shape.width * shape.height).fill(0);
    for (let at = 0; at < width * height; at++) {
      ink[(at / width >> 2) * shape.width + (at % width >> 2)] += data[at * 4 + 3];
    }
    return ink.join();
  });
}"""


@pytest.mark.parametrize(
    "device",
    [
        {"viewport": {"width": 390, "height": 844}},
        DESKTOP | {"viewport": {"width": 1920, "height": 1080}},
    ],
    ids=["phone", "desktop"],
)
def test_a_card_has_no_steps_of_larger_pixels(new_tab, device):
    tab = new_tab(**device).open("#deal=2")
    tab.type(*"3d2")  # the 4 of hearts
    tab.page.wait_for_timeout(1000)
    ratio = tab.page.evaluate("devicePixelRatio")
    box = tab.page.locator("canvas").bounding_box()
    assert tab.picture().shape[:2] == (round(box["height"] * ratio), round(box["width"] * ratio))

    x, y, width, height = Layout(*size_of(tab.page)).table.pile
    corners = (*on_page(tab.page, x + 3, y + 3), *on_page(tab.page, x + width - 4, y + height - 4))
    shot = Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB")
    green = np.asarray(shot.crop([round(edge * ratio) for edge in corners]))[:, :, 1].astype(int)
    red, edge = green < 40, (green >= 40) & (green < 225)
    rows = green[red.any(axis=1)]
    # Enlarged pixels would repeat most rows. Enlarged and smoothed, they would have wide edges.
    assert len(rows) > 100 and (rows[1:] == rows[:-1]).all(axis=1).mean() < 0.3
    crossings = np.diff(red, axis=1).sum() + np.diff(red, axis=0).sum()
    assert 0.2 < edge.sum() / crossings < 1


def baked_pictures(layout):
    index = (ASSETS / f"texts-{layout.width}x{layout.height}.bin").read_bytes()
    first_entry = int(index.split()[1])
    items = [layout.baked("champion"), layout.baked("Birdie!")]
    for line in index[:first_entry].decode().splitlines():
        if line.startswith("@"):
            for value in vars(layout.spots(line.split()[0][1:])).values():
                parts = value if isinstance(value, list) else [value]
                items += [part for part in parts if isinstance(part, bytes)]
    return list({s.data: s for s in shapes_in(items) if s.kind == PICTURE}.values())


def glyphs(layout):
    fonts = layout.font_file
    for start in np.frombuffer(fonts, "<u2", 5).tolist():
        height, _, _, count = fonts[start : start + 4]
        for code, offset in enumerate(np.frombuffer(fonts, "<u2", count, start + 4)):
            if offset:
                yield Shape(0, 0, 64, height, 0, start, TEXT, chr(code), bytes([code]))


def middle_of(pixels):
    return np.array([(places * pixels).sum() for places in np.indices(pixels.shape)]) / pixels.sum()


@pytest.mark.parametrize("size", PAGE_SIZES, ids=str)
def test_every_glyph_and_picture_has_an_outline_that_lies_on_its_pixels(new_tab, size):
    layout = Layout(*size)
    pictures = baked_pictures(layout)
    shapes = [*pictures, *glyphs(layout)]
    assert len(pictures) > 40 and len(shapes) > 280
    items = [list(shape(0, 0, *s[2:4], theme.WHITE, s.detail, s.kind, s.data)) for s in shapes]
    drawn = new_tab().open().page.evaluate(_DRAW_ALONE, ["{}x{}".format(*size), items])
    for each, text in zip(shapes, drawn, strict=True):
        baked = ink(layout.font_file, each) / 3
        traced = np.array(text.split(","), int).reshape(baked.shape) / (16 * 255)
        assert traced.sum() == pytest.approx(baked.sum(), rel=0.25, abs=3), each[:8]
        if each.kind == PICTURE and not each.text.strip("".join(map(chr, range(32)))):
            assert abs(traced - baked).max() < 0.7, each[:8]
        elif baked.any():
            assert abs(middle_of(traced) - middle_of(baked)).max() < 2, each[:8]
