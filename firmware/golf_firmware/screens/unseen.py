"""What a careful player would remember: the cards not yet seen, by rank, and the pile."""

from golf_core.game.cards import rank_of, suit_of
from golf_core.progress.settings import FOUR_COLOURS
from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import CENTRE, box
from golf_firmware.text import words
from golf_firmware.text.card_names import listed, the_card
from golf_firmware.text.score_words import counted, number_word
from golf_firmware.text.words import rank_name
from golf_firmware.ui.description import Description
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services

_ACROSS = len(words.RANK_WORDS)


class UnseenScreen(Screen):
    name = "Unseen"
    title = "Cards not yet seen"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        player = services.player
        self._spots = self.layout.spots("unseen")
        self._pile = player.attempt.game.piled()
        ranks = [rank_of(card) for card in player.attempt.game.stock]
        self._counts = [ranks.count(rank) for rank in range(_ACROSS)]
        self._inks = theme.FOUR_COLOURS if player.settings[FOUR_COLOURS] else theme.TWO_COLOURS

    def _card(self, column: int, y: int, rank: int, face: int, ink: int) -> bytes:
        font = self.layout.mini
        x, width, height, pitch = self._spots.card
        x += column * pitch
        text = font.text(x + width // 2 + 1, y + (height - font.cap) // 2, chr(rank), ink, CENTRE)
        return box(x, y, width, height, face, 3) + text

    def items(self) -> list[bytes]:
        layout, spots = self.layout, self._spots
        pile = self._pile
        items = [layout.label(spots.pile, "The pile, top first", theme.PALE)]
        font, x, y, align = spots.count
        _, _, _, pitch = spots.card
        for rank, count in enumerate(self._counts):
            face, ink = (theme.WHITE, theme.INK) if count else (theme.SHADE, theme.FADED)
            colour = theme.GOLD if count else ink
            number = layout.fonts[font].text(x + rank * pitch, y, str(count), colour, align)
            items.append(self._card(rank, spots.ranks_y, rank, face, ink) + number)
        for first in range(0, len(pile), _ACROSS):
            y = spots.pile_y + first // _ACROSS * spots.line
            row = [
                self._card(n, y, rank_of(card), theme.COVERED, self._inks[suit_of(card)])
                for n, card in enumerate(pile[first : first + _ACROSS])
            ]
            items.append(b"".join(row))
        return items

    def describe(self) -> Description:
        to_come = []
        gone = []
        for rank, count in enumerate(self._counts):
            name = rank_name(rank) + ("" if count == 1 else "s")
            if count:
                to_come.append(f"{number_word(count)} {name}")
            else:
                gone.append(name)
        if to_come:
            lines = [f"The stock has {counted(sum(self._counts), 'card')}: {listed(to_come)}"]
            lines += ["It has no " + listed(gone, "or")] if gone else []
        else:
            lines = ["The stock is empty"]
        pile = listed([the_card(card) for card in self._pile])
        lines.append("From the top, the pile has " + pile if pile else "The pile is empty")
        return Description(lines)
