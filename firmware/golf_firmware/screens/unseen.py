"""What a careful player would remember: the cards not yet seen, by rank, and the pile."""

from golf_core.game.cards import rank_of, suit_of
from golf_core.progress.player import Player
from golf_core.progress.settings import FOUR_COLOURS
from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import CENTRE, box
from golf_firmware.text import words
from golf_firmware.ui.screen import Nav, Screen

_ACROSS = len(words.RANK_WORDS)


class UnseenScreen(Screen):
    needs = ("player",)
    title = "Cards not yet seen"

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav)
        self._game, self._spots = player.attempt.game, self.layout.spots("unseen")
        self._inks = theme.FOUR_COLOURS if player.settings[FOUR_COLOURS] else theme.TWO_COLOURS

    def _card(self, column: int, y: int, rank: int, face: int, ink: int) -> bytes:
        font, (x, width, height, pitch) = self.layout.mini, self._spots.card
        x += column * pitch
        text = font.text(x + width // 2 + 1, y + (height - font.cap) // 2, chr(rank), ink, CENTRE)
        return box(x, y, width, height, face, 3) + text

    def items(self) -> list[bytes]:
        layout, spots = self.layout, self._spots
        ranks, pile = [rank_of(card) for card in self._game.stock], self._game.piled()
        items = [layout.label(spots.pile, "The pile, top first", theme.PALE)]
        font, x, y, align = spots.count
        for rank in range(_ACROSS):
            count = ranks.count(rank)
            face, ink = (theme.WHITE, theme.INK) if count else (theme.SHADE, theme.FADED)
            number = layout.fonts[font].text(
                x + rank * spots.card[3], y, str(count), theme.GOLD if count else ink, align
            )
            items.append(self._card(rank, spots.ranks_y, rank, face, ink) + number)
        for first in range(0, len(pile), _ACROSS):
            y = spots.pile_y + first // _ACROSS * spots.line
            row = [
                self._card(n, y, rank_of(card), theme.COVERED, self._inks[suit_of(card)])
                for n, card in enumerate(pile[first : first + _ACROSS])
            ]
            items.append(b"".join(row))
        return items
