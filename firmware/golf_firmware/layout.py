"""Where things go on each size of panel, and its fonts and baked texts."""

from golf_firmware import HOME
from golf_firmware.flash import read_file
from golf_firmware.shapes import Font

MARGIN = 8
INDEX_BYTES = 32  # of each "key offset size" line at the top of a file of texts
SIZES = ((240, 240), (320, 240), (240, 135))


class Layout:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._texts = f"{HOME}assets/texts-{width}x{height}.bin"
        self.fonts = read_file(f"{HOME}assets/fonts-{width}x{height}.bin")
        self.small, self.body, self.card, self.huge = (Font(self.fonts, n) for n in range(4))

        # A short panel has the pile beside the table, and its messages in the top bar.
        self.short = height < 240
        self.bar = 14 if self.short else 18
        self.top, self.bottom = self.bar, height - self.bar
        self.line = 16 if self.short else 21  # of body text
        self.row = 17 if self.short else 25  # of a list
        if self.short:
            self.table = (2, 16)
            self.step = (26, 18)  # between columns, and between the cards of one
            self.card_size = (24, 30)
            self.stock = (186, 16, 20, 42)
            self.pile = (208, 16, 31, 42)
            self.facts = (186, 62, 239)  # left, top and right of the score and the like
        elif width == 240:
            self.table = (2, 21)
            self.step = (34, 21)
            self.card_size = (31, 38)
            self.stock = (5, 166, 42, 53)
            self.pile = (53, 166, 44, 53)
            self.facts = (105, 167, 236)
        else:
            self.table = (5, 21)
            self.step = (45, 21)
            self.card_size = (40, 40)
            self.stock = (50, 166, 42, 53)
            self.pile = (100, 166, 44, 53)
            self.facts = (170, 167, 312)
        self.message_y = 147

    def lines(self, key: str) -> list[str]:
        """A baked text, already wrapped to this panel."""
        with open(self._texts, "rb") as file:
            wanted = key.encode() + b" "
            while entry := file.read(INDEX_BYTES):  # a little at a time, for a heap in pieces
                if entry.startswith(wanted):
                    offset, size = entry.split()[1:]
                    file.seek(int(offset))
                    return file.read(int(size)).decode().split("\n")
        raise KeyError(key)
