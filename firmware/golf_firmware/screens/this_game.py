"""What can be done with the game on the table."""

from golf_core.progress.attempt import TOUR
from golf_firmware.screens.challenge import ChallengeScreen
from golf_firmware.screens.unseen import UnseenScreen
from golf_firmware.text import words
from golf_firmware.ui.lists import ListScreen, Row

_AS_HELP = "counts as help"


class ThisGameScreen(ListScreen):
    name = "ThisGame"

    def make_rows(self) -> list[Row]:
        """Every row keeps its place. One that has nothing to do just now is faded."""
        flow, attempt = self.services.flow, self.services.player.attempt
        game = attempt.game
        self.title = words.game_title(attempt)
        undone = len(game.history) - len(game.moves)
        rows: list[Row] = [
            ("Unseen cards", "", lambda: self.nav.open(UnseenScreen)),
            ("Redo", str(undone or ""), self._redo if undone else None),
            ("Restart", _AS_HELP, flow.restart if game.moves else None),
            ("Show me", _AS_HELP, flow.show_me),
            ("Challenge", "a friend", lambda: self.nav.open(ChallengeScreen)),
        ]
        if attempt.slot == TOUR:  # a new game of a hole, unlike Restart, can earn every star
            rows.append(("Play afresh", "a new game", flow.again))
        return rows

    def _redo(self) -> None:
        """The list stays open, so that another press redoes another move."""
        player = self.services.player
        game = player.attempt.game
        player.play(game.history[len(game.moves)])
        if game.history == game.moves:
            self.services.controls.hush()
            self.services.flow.home()
        else:
            self.refresh()
