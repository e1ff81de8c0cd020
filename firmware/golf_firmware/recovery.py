"""Reads the save at power-on, and again after an error."""

from golf_core.progress.attempt import FREE
from golf_core.progress.today import Today
from golf_firmware.chores import Chores
from golf_firmware.game_flow import GameFlow
from golf_firmware.screens.fault import FaultScreen
from golf_firmware.storage.autosave import Autosave
from golf_firmware.storage.store import Store
from golf_firmware.ui.navigator import Navigator
from golf_firmware.ui.services import Services


class Recovery:
    def __init__(self, services: Services, nav: Navigator, chores: Chores) -> None:
        self._services = services
        self._nav = nav
        self._chores = chores
        self._faults = 0  # since the player last got to press a button in the game
        # Without a press since power-on, a restart would only end the same way, over and over.
        self.may_restart = False

    def read_save(self) -> None:
        services = self._services
        clock, processor = services.clock, services.processor
        services.store = Store(services.folder)
        services.player = player = services.store.load()
        services.today = Today(player, clock.localtime, processor.set_clock, processor.was_reset)
        self._chores.today = services.today
        services.autosave = Autosave(services.store, player, clock, services.buttons)
        services.flow = GameFlow(services, self._nav)
        if not player.slots[FREE]:
            player.deal_any(services.random())
        services.power.read_battery()
        services.loaded = True

    def note_press(self) -> None:
        self.may_restart = True
        if self._services.loaded:
            self._faults = 0

    def show_fault(self, error: Exception) -> None:
        """What is in memory may be wrong, so stop saving it. The next press reads the save."""
        services = self._services
        was_loaded = services.loaded
        services.loaded = False
        services.silence()
        self._nav.clear()
        if isinstance(error, MemoryError):  # which is no reason to give up the game
            services.coach.close()
            if was_loaded:
                services.store.rescue(services.player)
            self._nav.open(FaultScreen, error, self.restart, again=False)
        else:
            self._faults += 1
            self._nav.open(FaultScreen, error, self._reload, again=self._faults > 1)
        services.power.wake()

    def _reload(self) -> None:
        self.read_save()
        services = self._services
        if self._faults > 1:  # the game on the table cannot even be shown
            if services.player.active == FREE:
                services.player.deal_any(services.random())
            services.player.switch(FREE)
        services.flow.home()

    def restart(self) -> None:
        """The cure for a heap in pieces. The loop saves on its way out, in the room made here."""
        self._services.coach.close()
        self._services.processor.restart()
