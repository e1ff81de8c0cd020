"""The QR encoder, against another encoder and a decoder."""

import random

import numpy as np
import pytest
import segno
import zxingcpp

from golf_firmware.gfx.qr import MOST_QR_BYTES, qr_code


def text_of(length):
    return bytes(random.Random(length).choices(range(32, 127), k=length))


def read(rows):
    modules = np.pad(np.array([list(row) for row in rows], np.uint8), 4)
    (code,) = zxingcpp.read_barcodes(np.kron(255 - 255 * modules, np.ones((2, 2), np.uint8)))
    return code


def test_a_text_of_every_length_is_read_back_from_the_smallest_code():
    for length in range(1, MOST_QR_BYTES + 1):
        text = text_of(length)
        rows = qr_code(text)
        smallest = max(2, segno.make_qr(text, error="L", mode="byte", mask=0).version)
        assert (read(rows).bytes, len(rows)) == (text, 17 + 4 * smallest)


# Only for a text that fills its code: segno pads a shorter one with an extra zero byte.
@pytest.mark.parametrize(
    ("length", "version", "level"),
    [(26, 2, "M"), (32, 2, "L"), (42, 3, "M"), (53, 3, "L"), (62, 4, "M"), (78, 4, "L")]
    + [(84, 5, "M"), (106, 5, "L"), (134, 6, "L"), (154, 7, "L")],
)
def test_every_module_is_right_so_that_no_correction_is_used_up(length, version, level):
    text = text_of(length)
    peer = segno.make_qr(text, level, version, "byte", mask=0, boost_error=False)
    assert qr_code(text) == list(peer.matrix)


def test_a_longer_text_is_refused():
    with pytest.raises(ValueError, match="too long"):
        qr_code(text_of(MOST_QR_BYTES + 1))
