"""Runs the hint search while the player thinks, and finds the move that lost a game."""

from golf_core.advice.search import Search
from golf_core.game.position import Game, replay


class Coach:
    def __init__(self, search: Search) -> None:
        self._search = search
        self._game: Game | None = None
        self._aimed = False
        self._won: str | None = None  # the latest moves known to leave the table winnable
        self._probe: Game | None = None  # an earlier position, while looking back
        self._good = self._bad = 0  # how many of the moves are known to be safe, and to lose
        self.known = False
        self.move: str | None = None  # once known: as `Search.move`

    def watch(self, game: Game) -> None:
        """Call whenever the position changes. It is cheap: the work starts at the next step."""
        if game is not self._game:
            self._game, self._won = game, None
        self._aimed = self.known = False
        self._probe = None

    def lend(self) -> memoryview | None:
        return self._search.lend() if self._search else None

    def close(self) -> None:
        """Give the search's memory back to the heap. Nothing can be asked after this."""
        self._search = None  # type: ignore[assignment]  # del would keep the pointer

    def look_back(self) -> None:
        """On a lost table, start to look for the last position that could be won."""
        game = self._game
        assert game
        moves, won = game.moves, self._won
        self._good, self._bad = -1, len(moves)
        while (
            won is not None and self._good < self._bad and won.startswith(moves[: self._good + 1])
        ):
            self._good += 1
        self._probe = replay(game.deal, game.rules, moves)
        self._aimed = False

    def safe_moves(self) -> int | None:
        """After `look_back`: how many moves kept the win; -1 if it never was; None until known."""
        return self._good if self._bad - self._good <= 1 else None

    def step(self) -> bool:
        """Do a slice of work. False if there is nothing to find out."""
        game, probe, search = self._game, self._probe, self._search
        if probe and self.safe_moves() is None:
            if not self._aimed:
                probe.seek(self._good + self._bad + 1 >> 1)
            game = probe
        elif self.known or not game:
            return False
        if not self._aimed:
            search.start(game)
            self._aimed = True
        if search.step():
            self._aimed = False
            if search.move is not None:
                self._won = game.moves
            if game is not probe:
                self.known, self.move = True, search.move
            elif search.move is None:
                self._bad = len(game.moves)
            else:
                self._good = len(game.moves)
        return True
