"""Compares the site's picture, which is drawn from outlines, with a panel's pixels."""

import numpy as np
from PIL import Image, ImageFilter

_BLUR = 2  # pixels of the layout. The site spaces letters evenly, which moves some by as much.
_MOST_APART = 64  # of 255. A missing word or card differs by over 100.


def _blurred(picture, size):
    image = Image.fromarray(np.ascontiguousarray(picture)).resize(size, Image.Resampling.BOX)
    return np.asarray(image.filter(ImageFilter.GaussianBlur(_BLUR))).astype(int)


def distance(seen, drawn):
    """The most that they differ by anywhere, once both are at the panel's size and blurred."""
    size = drawn.shape[1::-1]
    return abs(_blurred(seen, size) - _blurred(drawn, size)).max()


def looks_like(seen, drawn):
    return distance(seen, drawn) <= _MOST_APART
