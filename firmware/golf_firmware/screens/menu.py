"""The main menu."""

from golf_core.records import FREE, HOLE
from golf_core.settings import LEVEL, RULE_SET
from golf_core.table import LEVEL_NAMES
from golf_firmware.screens import deals
from golf_firmware.screens.choices import Choices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_firmware.screens.choices import Row


class Menu(Choices):
    title = "Menu"

    def make_rows(self) -> "list[Row]":
        app, player = self.app, self.app.player
        game, free = player.attempt.game, player.slots[FREE]
        rows: list[Row] = []
        if game.history != game.moves:
            rows.append(("Redo", str(len(game.history) - len(game.moves)), self._redo))
        if player.active == HOLE:
            rows.append(("Scorecard", "", self._round))
            rows.append(("End this hole", "", lambda: deals.end_hole(app)))
        if player.active != FREE and free and free.moved and free.game.cards_left:
            rows.append(("Back to game", f"#{free.game.deal}", lambda: deals.resume(app, FREE)))
        rows.append(("New game", LEVEL_NAMES[player.settings[LEVEL]], lambda: deals.new_game(app)))
        if game.moves:
            rows.append(("Restart", "", self._ask_restart))
        if game.legal_moves():
            rows.append(("Show me", "", self._show))
        hole = player.slots[HOLE]
        return rows + [
            ("Today's deal", "", self._daily),
            ("Round of nine", f"Hole {hole.tag + 1}" if hole else "", self._rounds),
            ("Deal number", "", self._number),
            ("Rules", player.rules.title, self._rules),
            ("Recent games", "", self._recent),
            ("Records", "", self._records),
            ("Settings", "", self._settings),
            ("Help", "", self._help),
        ]

    def _redo(self) -> None:
        """The menu stays open, so that another press redoes another move."""
        player = self.app.player
        game = player.attempt.game
        player.play(game.history[len(game.moves)])
        if game.history == game.moves:
            self.app.home()
        else:
            self.app.coach.watch(game)
            self.resume()

    def _ask_restart(self) -> None:
        from golf_firmware.screens.dialog import Dialog

        self.app.push(Dialog(self.app, "Restart this deal?", "restart", self._restart))

    def _restart(self) -> None:
        self.app.player.restart()
        self.app.home()

    def _rules(self) -> None:
        self.app.player.choose(RULE_SET, (self.app.player.settings[RULE_SET] + 1) % 4)
        self.title = "From the next deal"
        self.resume()

    # The other screens are imported when they are opened, to keep the heap for the game.

    def _show(self) -> None:
        from golf_firmware.screens.show import Show

        self.app.screens = [Show(self.app)]

    def _daily(self) -> None:
        from golf_firmware.screens.calendar import open_calendar

        open_calendar(self.app)

    def _round(self) -> None:
        from golf_firmware.screens.rounds import Scorecard

        self.app.push(Scorecard(self.app))

    def _rounds(self) -> None:
        from golf_firmware.screens.rounds import Rounds

        self.app.push(Rounds(self.app))

    def _number(self) -> None:
        from golf_firmware.screens.number import DealNumber

        self.app.push(DealNumber(self.app))

    def _recent(self) -> None:
        from golf_firmware.screens.recent import Recent

        self.app.push(Recent(self.app))

    def _records(self) -> None:
        from golf_firmware.screens.records import Records

        self.app.push(Records(self.app))

    def _settings(self) -> None:
        from golf_firmware.screens.settings import Settings

        self.app.push(Settings(self.app))

    def _help(self) -> None:
        from golf_firmware.screens.help import Help

        self.app.push(Help(self.app))
