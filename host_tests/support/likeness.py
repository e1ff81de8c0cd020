"""Compares the site's picture, which is drawn from outlines, with a panel's pixels."""

import numpy as np
from PIL import Image

from support.shapes_on_screen import shapes, under

_THINNEST = 8  # pixels. In a thinner shape, the scaling of its edges would be all that was seen.
_MOST_APART = 20  # of 255


def looks_like(seen, app, drawn):
    """Whether the place of each of the firmware's shapes has the same mean colour in both.

    The pixels cannot be compared one by one, since the site spaces a text's letters more evenly.
    """
    image = Image.fromarray(np.ascontiguousarray(seen))
    apart = np.asarray(image.resize(drawn.shape[1::-1], Image.Resampling.BOX)) - drawn.astype(int)
    return all(
        abs(under(apart, shape).mean(axis=(0, 1))).max() <= _MOST_APART
        for shape in shapes(app)
        if min(shape.width, shape.height) >= _THINNEST
    )
