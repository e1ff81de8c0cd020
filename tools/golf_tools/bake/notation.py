"""Reads the diagrams of cards in texts.txt, and puts them in words. Its top explains them."""

from itertools import groupby
from typing import NamedTuple

from golf_core.game.cards import card_name
from golf_firmware.text import card_names
from golf_firmware.text.score_words import counted

ROW = "|"  # begins each row of a diagram
_CARDS = {card_name(card): card for card in range(52)}
# The kinds of group that have cards, and how each one's exposed card is spoken.
_PHRASES = {
    "": "A column has {}",
    "pile": "The pile has {}",
    "draw": "Draw {}",
    "run": "Play {}",
    "yes": "You can play {}",
    "no": "You cannot play {}",
}
_KINDS_WITH_A_NUMBER = ("stock", "score")


class Group(NamedTuple):
    """One place in a row: a card, a short column, the stock or a score."""

    kind: str  # the word before its colon. A card that follows an arrow is of the kind "run".
    cards: tuple[int, ...] = ()  # the last is exposed
    ringed: tuple[int, ...] = ()
    number: int = 0


Diagram = list[list[Group]]


def _group(word: str) -> Group:
    kind, _, written = word.rpartition(":")
    if kind in _KINDS_WITH_A_NUMBER:
        return Group(kind, number=int(written))
    if kind not in _PHRASES:
        raise ValueError(f"a diagram has no kind {kind!r}")
    if written == "-":
        return Group(kind)
    cards = []
    ringed = []
    for name in written.split("/"):
        card = _CARDS.get(name.strip("()"))
        if card is None:
            raise ValueError(f"{name!r} is not a card")
        cards.append(card)
        if name.startswith("("):
            ringed.append(card)
    return Group(kind, tuple(cards), tuple(ringed))


def read_paragraphs(text: str) -> list[tuple[str, Diagram]]:
    """Each paragraph of a text, with the rows that are written under it."""
    paragraphs: list[tuple[str, Diagram]] = []
    for line in text.split("\n"):
        if not line.startswith(ROW):
            paragraphs.append((line, []))
        elif paragraphs:
            _, diagram = paragraphs[-1]
            diagram.append([_group(word) for word in line[1:].replace("> ", "run:").split()])
        else:
            raise ValueError("a diagram needs a sentence above it")
    return paragraphs


def _group_in_words(group: Group) -> str:
    if group.kind == "score":
        return f"The score is {group.number}"
    if group.kind == "stock":
        cards = counted(group.number, "card")
        return "The stock has " + cards if group.number else "The stock is empty"
    names = [
        card_names.the_card(card) + (" (ringed)" if card in group.ringed else "")
        for card in reversed(group.cards)
    ]
    if not names:
        return "The pile is empty" if group.kind == "pile" else "A column is empty"
    exposed = _PHRASES[group.kind].format(names[0])
    return ", over ".join([exposed, *names[1:]])


def _row_in_words(row: list[Group]) -> str:
    sentences = []
    for group, alike in groupby(row):
        count = len(list(alike))
        if count > 1 and group == Group(""):
            sentences.append(f"{count} columns are empty")
        else:
            sentences += [_group_in_words(group)] * count
    return ". ".join(sentences) + "."


def in_words(diagram: Diagram) -> list[str]:
    """Each row, for a screen reader."""
    return [_row_in_words(row) for row in diagram]
