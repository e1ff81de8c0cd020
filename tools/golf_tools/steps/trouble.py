"""Why the steps cannot go on."""


class Trouble(Exception):
    """`kind` picks the message, and the facts fill it in."""

    def __init__(self, kind: str, **facts: object) -> None:
        super().__init__(kind)
        self.kind = kind
        self.facts = facts


class Refused(Trouble):
    """Code that was sent to the board raised an error there. The board still answers."""
