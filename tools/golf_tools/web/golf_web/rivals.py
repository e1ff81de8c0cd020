"""The games that friends have sent in links. A rival belongs to a deal, in whatever slot it is."""

import json

from golf_core.errors import GolfError
from golf_core.game.cards import TABLE_CARDS
from golf_core.game.packed_game import unpack_game
from golf_core.game.position import Game
from golf_firmware.parts import Folder

_FILE = "rivals"  # beside the save's own files, and no part of a backup
_MOST_RIVALS = 10


class Rival:
    def __init__(self, deal: int, rules: str, vs: str) -> None:
        """Raises GolfError, in words that follow the name of the game, if `vs` is no game of it."""
        self.vs = vs
        self.game = Game(deal, rules)
        self.helped = unpack_game(self.game, vs)
        self.score = self.game.score()

    def plays(self, deal: int, rules: str) -> bool:
        return (deal, rules) == (self.game.deal, self.game.rules)

    def verdict(self, own_score: int) -> str:
        lead = self.score - own_score
        return f"You {'win' if lead > 0 else 'lose'} by {abs(lead)}" if lead else "It is a tie"

    def left_at(self, draws: int) -> int:
        """The cards that were on the table as the rival made this many draws, or else 0."""
        runs = self.game.moves.split("d")
        return TABLE_CARDS - len("".join(runs[:draws]))


def rival_in(deals: list[int], rules: str, vs: str) -> Rival:
    """On whichever of these deals `vs` is a game of. Raises as `Rival` does."""
    for deal in deals[:-1]:
        try:
            return Rival(deal, rules, vs)
        except GolfError:
            pass
    return Rival(deals[-1], rules, vs)


class Rivals:
    """The latest few, with one for each deal."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        try:
            self._rivals = [Rival(*entry) for entry in json.loads(folder.read(_FILE) or b"[]")]
        except (ValueError, TypeError):  # a damaged file must not stop the game
            self._rivals = []

    def of(self, deal: int, rules: str) -> Rival | None:
        for rival in self._rivals:
            if rival.plays(deal, rules):
                return rival
        return None

    def keep(self, new: Rival) -> None:
        others = [old for old in self._rivals if not old.plays(new.game.deal, new.game.rules)]
        self._rivals = (others + [new])[-_MOST_RIVALS:]
        entries = [(rival.game.deal, rival.game.rules, rival.vs) for rival in self._rivals]
        self._folder.create(_FILE, json.dumps(entries).encode())
