"""A screen's picture in words. A board has no screen reader, so its build leaves these out."""


class Description:
    def __init__(self, lines: list[str], details: list[str] | None = None) -> None:
        """Each of the `lines` is spoken when it changes. The `details` are there to be browsed.

        Both may hold the fonts' own signs, as the picture's texts do.
        """
        self.lines = lines
        self.details = details or []

    def adding(self, *lines: str) -> "Description":
        """The same, with more lines to speak."""
        return Description(self.lines + list(lines), self.details)
