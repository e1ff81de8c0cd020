"""Lays out the diagrams of cards for one size of panel.

A baked diagram is a list of *stamps*: the number of a template, a card, and how far across and
down it is from the stamp before. Such steps repeat, so they compress better than places would. The
firmware draws the cards as it draws the table's, in the colours that the player has chosen.
"""

import json
from itertools import pairwise
from typing import NamedTuple

from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import Font
from golf_firmware.screens.pages import DIAGRAM
from golf_tools.bake.notation import Diagram, Group, in_words
from golf_tools.layouts import Sections

_NAMED_KINDS = ("pile", "draw", "stock", "score")  # these have their kind written under them
_MARKS = {"yes": (theme.TICK, theme.GOLD), "no": (theme.CROSS, theme.WARNING)}


class _Stamp(NamedTuple):
    template: bytes
    x: int
    y: int
    card: int = 0


def _centred(font: Font, text: str, colour: int, middle: int, y: int) -> _Stamp:
    """`y` is the top of the capitals."""
    # A text cannot be made above the panel, so its template is made a little way down.
    template = font.text(0, font.height, text, colour)
    return _Stamp(template, middle - font.width(text) // 2, y - font.height)


class Diagrams:
    def __init__(self, layout: Sections, width: int, faces: dict[str, bytes], fonts: bytes) -> None:
        """`width` is the panel's, and `faces` are from `TableArt.for_diagrams`."""
        self._panel_width = width
        self._faces = faces
        self._small, self._body, self._huge = (Font(fonts, number) for number in range(3))
        self._margin: int = layout["page"]["margin"]
        self._line: int = layout["page"]["line"]
        _, _, self._card_width, self._card_height = layout["table"]["card"]
        _, self._step = layout["table"]["step"]
        self.templates: list[bytes] = []  # those that the diagrams so far have used

    def bake(self, diagram: Diagram, room: int) -> str:
        """The diagram as a line of a baked text. It is drawn closer if `room` is short."""
        for air in range(self._line // 5, 0, -1):
            stamps, height = self._lay_out(diagram, air)
            if height <= room:
                break
        else:
            raise ValueError(f"the diagram is {height - room} pixels too tall for its page")
        height = min(height + self._line // 2, room)  # this parts it from the next paragraph
        numbered = [
            [self._number(stamp.template), stamp.card, stamp.x - before.x, stamp.y - before.y]
            for before, stamp in pairwise([_Stamp(b"", 0, 0), *stamps])
        ]
        stamps_text = json.dumps(numbered, separators=(",", ":"))
        return DIAGRAM.join(["", str(height), stamps_text, *in_words(diagram)])

    def _number(self, template: bytes) -> int:
        if template not in self.templates:
            self.templates.append(template)
        return self.templates.index(template)

    def _lay_out(self, diagram: Diagram, air: int) -> tuple[list[_Stamp], int]:
        """Its stamps and its height. `air` is the space between a card and what is under it."""
        places = max(map(len, diagram))
        gap = self._gap(places)
        pitch = self._card_width + gap
        left = (self._panel_width - places * pitch + gap) // 2
        stamps = []
        top = 2 * (air - 1)
        for row in diagram:
            bottom = top
            for place, group in enumerate(row):
                x = left + place * pitch
                if group.kind == "run":
                    stamps.append(self._arrow(x - gap // 2, top))
                stamps += self._group(group, x, top)
                foot = top + self._card_height + self._step * len(group.cards[1:])
                if under := self._under(group, is_tight=air == 1):
                    font, text, colour = under
                    stamps.append(_centred(font, text, colour, self._middle(x), foot + air))
                    foot += air + font.cap
                bottom = max(bottom, foot)
            top = bottom + 3 * air
        return stamps, bottom

    def _gap(self, places: int) -> int:
        """Between the cards of a row: at least an arrow's width, and at most a line."""
        spare = self._panel_width - 2 * self._margin - places * self._card_width
        gap = min(spare // max(places - 1, 1), self._line)
        if gap < self._small.width(theme.ARROWS["right"]):
            raise ValueError(f"a row of {places} is too wide for the page")
        return gap

    def _middle(self, x: int) -> int:
        return x + self._card_width // 2

    def _arrow(self, middle: int, top: int) -> _Stamp:
        y = top + (self._card_height - self._small.cap) // 2
        return _centred(self._small, theme.ARROWS["right"], theme.GOLD, middle, y)

    def _under(self, group: Group, *, is_tight: bool) -> tuple[Font, str, int] | None:
        """The font, text and colour of what is written under a group."""
        if group.kind in _NAMED_KINDS:
            return self._small, group.kind.title(), theme.PALE
        if group.kind in _MARKS:
            return self._small if is_tight else self._body, *_MARKS[group.kind]
        return None

    def _group(self, group: Group, x: int, y: int) -> list[_Stamp]:
        faces = self._faces
        if group.kind == "score":
            return [self._figure(self._huge, group.number, theme.GOLD, x, y)]
        if group.kind == "stock" and group.number:
            count = self._figure(self._body, group.number, theme.WHITE, x, y)
            return [_Stamp(faces["back"], x, y), count]
        if not group.cards:
            return [_Stamp(faces["hollow"], x, y)]
        stamps = []
        if group.kind in ("pile", "draw"):
            stamps.append(_Stamp(faces["under_" + group.kind], x, y))
        for card in group.cards:
            if card in group.ringed:
                stamps.append(_Stamp(faces["ring"], x, y))
            face = faces["exposed" if card == group.cards[-1] else "covered"]
            stamps.append(_Stamp(face, x, y, card))
            y += self._step
        return stamps

    def _figure(self, font: Font, number: int, colour: int, x: int, y: int) -> _Stamp:
        """A number in the middle of a card's place."""
        top = y + (self._card_height - font.cap) // 2
        return _centred(font, str(number), colour, self._middle(x), top)
