"""Makes a screen's description fit for a screen reader, and picks out what has changed."""

from golf_firmware.text.card_names import without_signs
from golf_firmware.ui.screen import Screen


def _plain_lines(lines: list[str]) -> list[str]:
    return [plain for plain in map(without_signs, lines) if plain]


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
