"""Dealing an ordinary game at some level, or going back to the one that was set aside."""

from golf_core.deals.deal_table import EASY, EXPERT, HARD, LEVEL_NAMES, MEDIUM
from golf_core.progress.attempt import FREE
from golf_core.progress.handicap import has_outgrown
from golf_core.progress.settings import LEVEL
from golf_firmware.gfx import theme
from golf_firmware.input.actions import Action
from golf_firmware.screens.deal_number import DealNumberScreen
from golf_firmware.text.words import dotted
from golf_firmware.ui.lists import WAITING, ListScreen, Row
from golf_firmware.ui.services import Services

_ANY = 0  # as the setting has it
_LEVELS = (EASY, MEDIUM, HARD, EXPERT, _ANY)


class NewGameScreen(ListScreen):
    name = "NewGame"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        player = services.player
        self.title = dotted("New game", player.rule_set.title)
        free = player.slots[FREE]
        is_set_aside = free and player.active != FREE and free.game.cards_left
        self._set_aside = free if is_set_aside else None
        self.chosen = _LEVELS.index(player.settings[LEVEL])
        if self._set_aside:
            self.chosen = 0 if self._set_aside.in_progress() else self.chosen + 1

    def make_rows(self) -> list[Row]:
        rows = [self._row_for(level) for level in _LEVELS]
        rows.append(("Deal number", "", lambda: self.nav.open(DealNumberScreen)))
        if self._set_aside:
            number = f"{WAITING}#{self._set_aside.game.deal}"
            rows.insert(0, ("Carry on", number, lambda: self.services.flow.resume(FREE)))
        return rows

    def _row_for(self, level: int) -> Row:
        player = self.services.player
        usual = player.settings[LEVEL]
        value = theme.TICK if level == usual else ""
        if level == usual + 1 and has_outgrown(player.records, usual):
            value = WAITING + "Try this"
        return LEVEL_NAMES[level] or "Any level", value, lambda: self._deal(level)

    def _deal(self, level: int) -> None:
        """The level is kept for later games, but only once this one is really dealt."""
        services = self.services

        def deal() -> None:
            services.player.choose(LEVEL, level)
            services.player.deal_any(services.random())

        services.flow.deal(FREE, deal)

    def act(self, action: Action) -> None:
        if action == "new":
            self.services.flow.new_game()
        else:
            super().act(action)
