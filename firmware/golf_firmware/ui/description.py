"""A screen's picture in words. A board has no screen reader, so its build leaves these out."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Description:
    def __init__(
        self, lines: list[str], details: list[str] | None = None, answer: str = ""
    ) -> None:
        """Each of the `lines` is spoken when it changes. The `details` are there to be browsed.

        Both may hold the fonts' own signs, as the picture's texts do. The `answer` is the line, if
        any, that replies to the last press. It is spoken even if it was the reply before.
        """
        self.lines = lines
        self.details = details or []
        self.answer = answer

    def adding(self, *lines: str) -> "Description":
        """The same, with more lines to speak."""
        return Description(self.lines + list(lines), self.details, self.answer)

    def led_by(self, *lines: str) -> "Description":
        """The same, with these lines first."""
        return Description(list(lines) + self.lines, self.details, self.answer)


class Pressable:
    """A part of the picture that answers a tap. A tap on its middle does what its label says."""

    def __init__(
        self,
        label: str,
        rectangle: "Sequence[int]",
        *,
        key: str = "",
        is_chosen: bool = False,
        is_faded: bool = False,
    ) -> None:
        """`key` names the key that does the same, if the player should be shown it."""
        self.label = label
        self.rectangle = rectangle
        self.key = key
        self.is_chosen = is_chosen
        self.is_faded = is_faded
