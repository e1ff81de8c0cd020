"""Makes a screen's description fit for a screen reader, and picks out what has changed."""

from golf_firmware.gfx import theme
from golf_firmware.text.card_names import COURT_NAMES, SUIT_NAMES
from golf_firmware.ui.screen import Screen


def _plain(text: str) -> str:
    """The text with the fonts' own signs put in words, or left out."""
    for suit, sign in enumerate(theme.SUIT_SIGNS):
        if sign in text:
            for letter, name in COURT_NAMES.items():
                text = text.replace(letter + sign, name + sign)
            text = text.replace(sign, " of " + SUIT_NAMES[suit])
    printable = "".join([char for char in text.replace(theme.DOT, ", ") if char >= " "])
    return " ".join(printable.split())


def _plain_lines(lines: list[str]) -> list[str]:
    return [plain for plain in map(_plain, lines) if plain]


def _sentences(lines: list[str]) -> str:
    return " ".join([line if line[-1] in ".?!" else line + "." for line in lines])


class Speech:
    def __init__(self) -> None:
        self._screen: Screen | None = None
        self._said: list[str] = []  # of that screen

    def describe(self, screen: Screen) -> tuple[str, list[str]]:
        """What is new since the last time, and the whole picture."""
        title, _ = screen.heading()
        description = screen.describe()
        lines = _plain_lines([title] + description.lines)
        said = self._said if screen is self._screen else []
        self._screen = screen
        self._said = lines
        news = _sentences([line for line in lines if line not in said])
        buttons = "Buttons: " + ", ".join([label for _, label in screen.prompts()])
        return news, lines + _plain_lines(description.details) + [buttons]
