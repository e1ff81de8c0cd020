"""What the steps need of the computer that the board is plugged into."""


class Host:
    main: bytes  # the game's main.py

    def now(self) -> tuple[int, ...]:
        """The local year, month, day, weekday from Monday as 0, hour, minute and second."""
        raise NotImplementedError

    def tell(self, kind: str, **facts: object) -> None:
        """Give the user some news. As for a `Trouble`, `kind` picks the words."""
        raise NotImplementedError

    def copying(self, name: str, number: int, count: int) -> None:
        """Writing starts on this file, whose number counts from 1."""
        raise NotImplementedError

    def copied(self, done: int, total: int) -> None:
        """So many of the bytes of all the files are on the board."""
        raise NotImplementedError

    def keep(self, files: dict[str, bytes], folder: str) -> str:
        """Copy a save that is about to leave the board, check the copy, and say where it is."""
        raise NotImplementedError
