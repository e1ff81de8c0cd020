"""The main menu."""

from golf_core.deals.deal_table import LEVEL_NAMES
from golf_core.game.rules import RULE_SETS
from golf_core.progress.attempt import DAILY, FREE, HOLE
from golf_core.progress.player import Player
from golf_core.progress.settings import LEVEL, RULE_SET
from golf_core.progress.today import Today
from golf_firmware.input.actions import Action
from golf_firmware.input.controls import Controls
from golf_firmware.text import words
from golf_firmware.ui.dealer import Dealer
from golf_firmware.ui.lists import ListScreen, Row
from golf_firmware.ui.screen import Nav


class MenuScreen(ListScreen):
    needs = ("player", "dealer", "today", "controls")

    def __init__(
        self, nav: Nav, player: Player, dealer: Dealer, today: Today, controls: Controls
    ) -> None:
        self._player, self._dealer, self._today, self._controls = player, dealer, today, controls
        super().__init__(nav)

    def make_rows(self) -> list[Row]:
        player, dealer = self._player, self._dealer
        game, free, hole = player.attempt.game, player.slots[FREE], player.slots[HOLE]
        undone, waits = len(game.history) - len(game.moves), self._today.daily_waits()
        daily = player.slots[DAILY]
        unfinished = "Unfinished" if daily and daily.in_progress() else ""
        set_aside = ""
        if player.active != FREE and free and free.game.cards_left:
            set_aside = f"#{free.game.deal}"
        self.title = words.dotted("Menu", ("", "New daily", "New day?")[waits])
        # Every row keeps its place. One that has nothing to do just now is faded.
        return [
            ("New game", LEVEL_NAMES[player.settings[LEVEL]] or "Any", dealer.new_game),
            ("Today's deal", unfinished or ("", "New", "New?")[waits], self._daily),
            ("Round of nine", f"Hole {hole.occasion + 1}" if hole else "", "rounds"),
            ("Restart", "", dealer.restart if game.moves else ""),
            ("Settings", "", "settings"),
            ("Help", "", "help"),
            ("Show me", "", dealer.show_me),
            ("Redo", str(undone or ""), self._redo if undone else ""),
            ("Back to game", set_aside, (lambda: dealer.resume(FREE)) if set_aside else ""),
            ("Unseen cards", "", "unseen"),
            ("Deal number", "", "deal_number"),
            ("Rules", player.rule_set.title, self._next_rules),
            ("Recent games", "", "recent"),
            ("Records", "", "records"),
        ]

    def act(self, action: Action) -> None:
        if action == "new":
            self._dealer.new_game()
        else:
            super().act(action)

    def _redo(self) -> None:
        """The menu stays open, so that another press redoes another move."""
        game = self._player.attempt.game
        self._player.play(game.history[len(game.moves)])
        if game.history == game.moves:
            self._controls.hush()
            self._dealer.home()
        else:
            self.resume()

    def _next_rules(self) -> None:
        self._player.choose(RULE_SET, (self._player.settings[RULE_SET] + 1) % len(RULE_SETS))
        self.resume()
        self.title = "From the next deal"

    def _daily(self) -> None:
        self._dealer.ask_date(lambda today: self.nav.open("calendar", today, self._player.rule_set))
