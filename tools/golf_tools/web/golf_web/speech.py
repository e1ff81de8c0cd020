"""Makes a screen's description fit for a screen reader, and picks out what has changed."""

from golf_firmware.text.card_names import without_signs
from golf_firmware.ui.description import Pressable
from golf_firmware.ui.screen import Screen


def _aloud(word: str) -> str:
    """Screen readers differ over signs, and a score with no minus would be a wrong one."""
    if word[0] in "+-" and word[1:2].isdigit():
        return ("minus " if word[0] == "-" else "plus ") + word[1:]
    part, _, whole = word.partition("/")
    return f"{part} of {whole}" if part.isdigit() and whole[:1].isdigit() else word


def _in_words(text: str) -> str:
    return " ".join([_aloud(word) for word in without_signs(text).split()])


def _sentences(lines: list[str]) -> list[str]:
    found = []
    for line in map(_in_words, lines):
        if line:
            found.append(line[0].upper() + line[1:] + ("" if line[-1] in ".?!" else "."))
    return found


def as_control(pressable: Pressable) -> dict[str, object]:
    """What the page makes a button from."""
    return {
        "label": _in_words(pressable.label),
        "rectangle": pressable.rectangle,
        "key": pressable.key,
        "chosen": pressable.is_chosen,
        "faded": pressable.is_faded,
    }


class Speech:
    def __init__(self) -> None:
        self._screen: Screen | None = None
        self._said: list[str] = []  # of that screen
        self._answer: list[str] = []  # the line among those that replied to a press, if any

    def note_press(self) -> None:
        """Its answer is news, even if the last press had the same one."""
        self._said = [line for line in self._said if line not in self._answer]

    def describe(self, screen: Screen) -> tuple[str, list[str]]:
        """What is new since the last time, and the whole picture."""
        title, _ = screen.heading()
        description = screen.describe()
        lines = _sentences([title] + description.lines)
        said = self._said if screen is self._screen else []
        self._screen = screen
        self._said = lines
        self._answer = _sentences([description.answer])
        news = " ".join([line for line in lines if line not in said])
        return news, lines + _sentences(description.details)
