"""The table's hints and its live sign: what to ask of the coach, and how to word the answers."""

from golf_core.advice.coach import Coach
from golf_core.game.position import DRAW, MOVES, Game
from golf_core.progress.player import Player
from golf_core.progress.settings import CADDIE, LIVE_SIGN
from golf_firmware.gfx import theme
from golf_firmware.text.words import card_word

_QUICK_SLICES = 2  # most answers take no more, and so need no "Thinking"


class Hints:
    def __init__(self, player: Player, coach: Coach) -> None:
        self._player = player
        self._coach = coach
        self._counted: str | None = None  # the moves before the last hint that was counted
        self.by_caddie = False
        self.to_explain = ""  # the caddie's hint, once it is given, if another card fits too
        self._has_sign = False
        self.sign_waits = False  # it says "Thinking"

    def watch(self, game: Game, legal: str) -> None:
        """The position has changed. Set the coach to work on what may be asked of it."""
        settings = self._player.settings
        self.by_caddie = bool(settings[CADDIE])
        self.to_explain = ""
        self.sign_waits = self._has_sign = bool(settings[LIVE_SIGN] and legal)
        self._coach.watch(game, solver=self._has_sign or not self.by_caddie, caddie=self.by_caddie)

    def sign(self) -> str:
        if not self._has_sign:
            return ""
        if not self._coach.known:
            return "Thinking"
        return "Winnable" if self._coach.move else theme.CROSS + " Lost"

    def sign_has_settled(self) -> bool:
        """True once for each position, when the sign has its answer."""
        if self.sign_waits and self._coach.known:
            self.sign_waits = False
            return True
        return False

    def is_ready(self) -> bool:
        return self._coach.advice is not None if self.by_caddie else self._coach.known

    def hurry(self) -> bool:
        """Give the coach a moment more. True if the hint is then ready."""
        for _ in range(_QUICK_SLICES):
            if not self.is_ready():
                self._coach.step()
        return self.is_ready()

    def take(self, game: Game) -> str | None:
        """The move, or None if no move wins. This is help, and one hint however often asked."""
        self._player.note_help(hints=0 if game.moves == self._counted else 1)
        self._counted = game.moves
        if not self.by_caddie:
            return self._coach.move
        if len(game.legal_moves().rstrip("d")) > 1:
            self.to_explain = self._coach.advice or ""
        return self._coach.advice


def hint_words(game: Game, move: str, *, by_caddie: bool) -> str:
    speaker = "Caddie" if by_caddie else "Solver"
    if move != "d":
        return f"{speaker}: play the {card_word(game.top(MOVES.find(move)))}"
    return speaker + (": draw" if game.legal_moves() == "d" else ": hold back, draw")


def warning_words(game: Game, place: int, *, may_still_win: bool) -> tuple[str, int]:
    """What to say of a move that the player has gone back to avoid, and in what colour."""
    card = "" if place == DRAW else card_word(game.top(place))
    if may_still_win:
        return f"Solver: not the {card}" if card else "Solver: do not draw", theme.GOLD
    return f"The {card} loses here" if card else "Drawing loses here", theme.WARNING
