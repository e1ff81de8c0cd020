"""Reads a QR code off a screenshot, with ZXing."""

import numpy as np
import zxingcpp
from PIL import Image, ImageFilter, ImageOps

_MODULE = 6  # a photograph's pixels for each of the code's modules


def scan(picture):
    """The text of the one code in a picture, or None."""
    codes = zxingcpp.read_barcodes(picture, formats=zxingcpp.BarcodeFormat.QRCode)
    assert len(codes) <= 1
    return codes[0].text if codes else None


def measure(picture):
    """The pixels to a module, and the modules of white on the narrowest side of the code."""
    ys, xs = np.nonzero(picture.sum(axis=2) == 0)
    left, top, right, bottom = xs.min(), ys.min(), xs.max() + 1, ys.max() + 1
    scale = np.argmax(picture[top, left:].sum(axis=1) > 0) // 7  # a corner's square is seven wide
    white = np.pad(picture.min(axis=2) == 255, 1)
    white[top + 1 : bottom + 1, left + 1 : right + 1] = True
    border = 0
    while white[top - border : bottom + border + 2, left - border : right + border + 2].all():
        border += 1
    return int(scale), border // scale


def photograph(picture, rng):
    """In a dim room: at a slant, turned, out of focus by a third of a module, pale and grainy."""
    zoom = _MODULE / measure(picture)[0]
    image = Image.fromarray(picture).convert("L").point(lambda level: 50 + level * 0.65)
    image = ImageOps.scale(image, zoom, Image.Resampling.BOX)
    side = max(image.size)
    image = ImageOps.expand(image, side // 3, fill=30)
    width, height = image.size
    # Keystone by up to a tenth each way, and shear by as much.
    shears = [rng.uniform(-0.1, 0.1) for _ in range(2)]
    slants = [rng.uniform(-0.1, 0.1) / side for _ in range(2)]
    view = (1, shears[0], -shears[0] * height / 2, shears[1], 1, -shears[1] * width / 2, *slants)
    bilinear = Image.Resampling.BILINEAR
    image = image.transform(image.size, Image.Transform.PERSPECTIVE, view, bilinear, fillcolor=30)
    image = image.rotate(rng.uniform(0, 360), bilinear, fillcolor=30)
    levels = np.asarray(image.filter(ImageFilter.GaussianBlur(_MODULE / 3)))
    grain = np.random.default_rng(rng.getrandbits(32)).normal(0, 4, levels.shape)
    return (levels + grain).clip(0, 255).astype(np.uint8)
