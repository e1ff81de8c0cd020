"""The picture in words, for screen readers. It tells no card that the picture hides."""

from struct import unpack_from

from golf_core.deals.dates import date_of, month_length
from golf_core.game.cards import rank_of, suit_of
from golf_core.game.position import DRAW, MOVES, Game
from golf_core.progress.attempt import Round
from golf_core.progress.diary import PLAYED, WATCHED
from golf_core.progress.player import Player
from golf_core.progress.settings import OPEN_STOCK
from golf_firmware.app import App
from golf_firmware.gfx import theme
from golf_firmware.gfx.paint import FONTS, KIND_BITS, PICTURE, TEXT
from golf_firmware.text.words import RANK_WORDS, day_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BAR_ITEMS = 3  # the scene's first
_HUGE, _MINI, _CARDS = 2, 3, 4  # fonts
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_NAMES = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}
_STANDINGS = ("", "played", "par or better", "cleared")


def kind_of(screen: object) -> str:
    return type(screen).__name__[: -len("Screen")]


def _rank(word: str) -> str:
    return _NAMES.get(word, word)


def _card(card: int) -> str:
    return f"{_rank(RANK_WORDS[rank_of(card)])} of {_SUITS[suit_of(card)]}"


def _plain(text: str) -> str:
    """With words for the fonts' own signs, or nothing."""
    for suit, sign in enumerate(theme.SUIT_SIGNS):
        if sign in text:
            for letter, name in _NAMES.items():
                text = text.replace(letter + sign, name + sign)
            text = text.replace(sign, " of " + _SUITS[suit])
    return "".join([char for char in text.replace(theme.DOT, ", ") if char >= " "]).strip()


def _texts(item: bytes, fonts: tuple[int, ...]) -> list[tuple[int, str]]:
    """Each with its font's number."""
    texts, at = [], 0
    while at < len(item):
        detail, last = unpack_from("<2H", item, at + 10)
        size, kind = divmod(last, 1 << KIND_BITS)
        data = item[at + 14 : at + 14 + size]
        at += 14 + size + size % 2
        font = fonts.index(detail) if kind == TEXT else 0
        if font == _MINI:
            text = " ".join([_rank(RANK_WORDS[code]) for code in data if code < len(RANK_WORDS)])
        elif font != _CARDS:
            text = _plain((data[size - detail :] if kind == PICTURE else data).decode())
        if font != _CARDS and text:
            texts.append((font, _rank(text) if font == _HUGE else text))
    return texts


def _place(game: Game, place: int) -> str:
    return "the stock" if place == DRAW else f"column {place + 1}, {_card(game.top(place))}"


def _table(screen: "Any", drawn: list[tuple[int, str]]) -> tuple[list[str], list[str]]:
    """Cards and counts come from the game, and the signs and the message from what is drawn."""
    game: Game = screen.game
    signs = [text for font, text in drawn if font < _HUGE and text != "left"]
    signs = [text for text in signs if not text.isdigit()]
    if screen.player.settings[OPEN_STOCK] and game.stock:
        ranks = [_rank(RANK_WORDS[rank_of(card)]) for card in game.stock]
        signs.append("Stock, next first: " + ", ".join(ranks))
    fits = "; ".join([_place(game, MOVES.find(move)) for move in screen.legal if move != "d"])
    turn = [
        "Pile: " + ("empty" if game.pile is None else _card(game.pile)),
        "Fits: " + (fits or "nothing"),
        f"{game.cards_left} left on the table, {game.heights[DRAW]} in the stock",
    ]
    if screen.cursor >= 0:
        turn.append("Cursor: " + _place(game, screen.cursor))
    columns = [
        f"Column {n + 1}: " + (", over ".join([_card(card) for card in reversed(cards)]) or "empty")
        for n, cards in enumerate(game.columns)
    ]
    return signs + turn, columns


def _wheels(screen: "Any") -> list[str]:
    faces, wheel = screen.faces(), screen.wheel
    return [" ".join(faces), f"Cursor: {faces[wheel]}, {wheel + 1} of {len(faces)}", screen.note]


def _holes(round_: Round) -> list[str]:
    scores = [str(score) for score in round_.scores]
    return [
        f"Hole {hole + 1}: {scores[hole] if hole < len(scores) else 'not played'}, par {par}"
        for hole, par in enumerate(round_.pars())
    ] + [f"Total {sum(round_.scores)}"]


def _days_played(screen: "Any", player: Player) -> list[str]:
    year, month, date = date_of(screen.day)
    first, lines = screen.day - date + 1, []
    for day in range(first, first + month_length(year, month)):
        standing, aid = player.diary.standing(day, screen.rule_set().index)
        if standing:
            lines.append(f"{day_word(day)}: {_STANDINGS[PLAYED if aid == WATCHED else standing]}")
    return lines


def _sentences(lines: list[str]) -> str:
    return " ".join([line if line[-1] in ".?!" else line + "." for line in lines if line])


class Speech:
    def __init__(self) -> None:
        self._screen: object = None
        self._said: list[str] = []

    def describe(self, app: App) -> tuple[str, list[str]]:
        """What is new since the last time, and the whole picture."""
        screen: Any = app.nav.stack[-1]
        fonts = unpack_from(f"<{FONTS}H", app.layout.font_file)
        items = [_texts(item, fonts) for item in app.scene.items[_BAR_ITEMS:]]
        lines = [" ".join([text for _, text in texts]) for texts in items if texts]
        quiet: list[str] = []
        if hasattr(screen, "legal"):
            lines, quiet = _table(screen, [text for texts in items for text in texts])
        elif hasattr(screen, "rows"):
            label, value, does = screen.rows[screen.chosen]
            state = f"{screen.chosen + 1} of {len(screen.rows)}" + ", not available" * (not does)
            quiet = [_plain(row[0] + " " + row[1]) for row in screen.rows]
            lines = [line for line in lines if line not in quiet]
            lines.insert(0, _plain(label + " " + value) + ", " + state)
        elif hasattr(screen, "wheel"):
            lines = _wheels(screen)
        elif kind_of(screen) == "Scorecard" and app.player.round:
            lines, quiet = lines[-1:], _holes(app.player.round)
        elif kind_of(screen) == "Calendar":
            lines, quiet = lines[:1], _days_played(screen, app.player)
        else:  # a paragraph has an item for each line
            lines = [" ".join(lines)] if hasattr(screen, "text") else lines
        lines.insert(0, _plain(screen.heading()[0]))
        said = self._said if screen is self._screen else []
        self._screen, self._said = screen, lines
        buttons = "Buttons: " + ", ".join([label for _, label in screen.prompts()])
        news = _sentences([line for line in lines if line not in said])
        return news, [line for line in lines + quiet if line] + [buttons]
