"""The main loop, one short step at a time: a press, a frame, a save or a slice of search."""

from golf_core import Search
from golf_core.cards import next_seed
from golf_core.records import FREE
from golf_core.settings import DEFAULTS, FLIP, SOUND
from golf_core.viper import const
from golf_firmware import ON_MICROPYTHON, READY, heap
from golf_firmware.autosave import LOW_MEMORY, Autosave
from golf_firmware.bars import Bars
from golf_firmware.buttons import Buttons
from golf_firmware.coach import Coach
from golf_firmware.controls import Controls
from golf_firmware.flash import Folder
from golf_firmware.power import Power
from golf_firmware.scene import Scene
from golf_firmware.screens import Screen
from golf_firmware.screens.table import Table
from golf_firmware.sound import Sound
from golf_firmware.store import Store
from golf_firmware.today import Today

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FRAME_MS = const(15)
_REST_MS = const(50)
_CHORES_MS = const(30_000)
_LONG_AGO_MS = const(3_600_000)
_MOST_LITTER = const(12)  # pictures: more than a card's flight has


class App:
    def __init__(
        self,
        board: "dict[str, Any]",
        machine: "Any",
        clock: "Any",
        scene: Scene,
        search: Search,
        folder: Folder,
        seed: int,
    ) -> None:
        self.board, self.clock, self.folder = board, clock, folder
        self._machine, self._display, self._seed = machine, scene.display, seed
        self.scene, self.layout = scene, scene.layout
        self.buttons = Buttons(board["buttons"], machine, clock)
        self.controls = Controls(self.buttons)
        self.power = Power(board, machine, scene.display, self.buttons)
        self.coach = Coach(search)
        self._sound = Sound(board, machine, clock)
        self._bars = Bars(self.layout, self.controls)
        self.screens: list[Screen] = []
        self.loaded = False  # there is a player, in a state that is fit to save
        self.faults = 0  # since the player last got to press a button in the game
        self._shown: Screen | None = None
        self._pressed = False  # since power-on
        self._litter = 0  # pictures drawn since the last collection
        self._floor = 0
        self._pressed_at = self._frame_at = self._chores_at = clock.ticks_ms()

    def run(self) -> None:
        """Play until Ctrl-C, which is no Exception and so is never caught."""
        try:
            self.start()
            print(READY)
            while True:
                rest = self.step()
                if rest:
                    self.buttons.wait(rest)
        except MemoryError:  # too little even for the error screen
            if not self._pressed:
                raise  # starting again would only end the same way
            self.start_again()
        finally:
            self.stop()

    def start(self) -> None:
        """Load the save and show the first picture."""
        self._display.start()
        self._display.turn(False)
        try:
            self.load()
            self.home()
            if self.buttons.closed():
                from golf_firmware.screens.selftest import SelfTest

                self.push(SelfTest(self))
            self.draw()
        except Exception as error:
            self._fault(error)
        self._display.show()
        self.power.light(self.player.settings if self.loaded else DEFAULTS, 0)
        if self.loaded:
            self.autosave.save()
            self.draw()  # with a warning, if that failed

    def load(self) -> None:
        self.store = Store(self.folder)
        self.player = self.store.load()
        self.today = Today(self.player, self._machine, self.clock)
        self.autosave = Autosave(self.store, self.player, self.clock)
        if not self.player.slots[FREE]:
            self.player.deal_any(self.random())
        self.power.read_battery()
        self.turn()
        self.loaded = True

    def stop(self) -> None:
        """Leave the board quiet, and the game saved, for the REPL."""
        self.buttons.stop()
        self._sound.play(())
        if self.loaded:
            self.autosave.save()

    def start_again(self) -> None:
        """The cure for a heap in pieces. `run` saves on the way out, in the room made here."""
        self.scene.close()
        self._machine.soft_reset()

    def random(self) -> int:
        self._seed = next_seed(self._seed ^ self.clock.ticks_ms())
        return self._seed

    def turn(self) -> None:
        """Apply the setting for which way up the picture is."""
        self.controls.flipped = bool(self.player.settings[FLIP])
        self._display.turn(self.controls.flipped)
        self.scene.forget()

    def beep(self, notes: tuple[int, ...]) -> None:
        if self.player.settings[SOUND]:
            self._sound.play(notes)

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.screens[-1].cover()
        self.screens.append(screen)

    def pop(self) -> None:
        self.screens.pop()
        self.screens[-1].resume()

    def home(self, finished: bool = True) -> Table:
        """Close every screen and show the game; with `finished`, its result if it is over."""
        table = Table(self)
        self.screens = [table]
        if finished and not table.legal:
            table.show_result()
        return table

    def draw(self) -> None:
        if self.loaded and self.store.notices:
            from golf_firmware.screens.dialog import Dialog

            self.push(Dialog(self, "Your save", self.store.notices.pop(0)))
        screen = self.screens[-1]
        self._litter += ON_MICROPYTHON
        fresh = screen is not self._shown
        if fresh:
            self._shown = screen
            self.scene.forget()
            self.controls.cancel()
        warning = self.autosave.failure if self.loaded else ""
        self.scene.show(self._bars.items(screen, warning, self.power.battery) + screen.items())
        if fresh and ON_MICROPYTHON:
            heap.unload_rare_code()

    def settled(self) -> bool:
        """Whether all that the last press set going has ended."""
        if self.controls.busy() or self.buttons.pending() or self.screens[-1].busy():
            return False
        return not (self.loaded and self.autosave.unsaved() and not self.autosave.failure)

    def step(self) -> int:
        """Do one thing. Returns how many ms may pass before the next, if no press comes."""
        try:
            return self._step()
        except Exception as error:
            self._fault(error)
            return 0

    def _step(self) -> int:
        if self.power.asleep:
            if self.power.nap():
                self._pressed_at = self.clock.ticks_ms()
                if self.loaded:
                    self.today.doubt()
                    self._do_chores(self._pressed_at)
            return 0
        now = self.clock.ticks_ms()
        screen = self.screens[-1]
        action = self.controls.poll(screen.mode, now)
        if action is not None:
            self._pressed_at = self._frame_at = now
            self._pressed = True
            if self.loaded:
                self.faults = 0
            screen.act(action)
            self.draw()
            if self.loaded:
                self.autosave.due(now, 0, True)  # starts the clock on what has changed
                self.power.light(self.player.settings, 0)
            return 0
        if not self.loaded:
            if self.power.light(DEFAULTS, self.clock.ticks_diff(now, self._pressed_at)):
                self.power.sleep()
            return _REST_MS
        return self._between_presses(screen, now)

    def _between_presses(self, screen: Screen, now: int) -> int:
        if self.autosave.failure == LOW_MEMORY and self._pressed:
            self.start_again()
        since = self.clock.ticks_diff
        if self._sound.playing:
            self._sound.tick(now)
        # Straight after a picture, the next press is at its least likely.
        if self._litter > (_MOST_LITTER if screen.animating else 0):
            self._litter = 0
            self._floor = heap.tidy(self._floor)
            return 0
        idle = since(now, self._pressed_at)
        if idle > _LONG_AGO_MS:  # keep it within the range that ticks can compare
            self._pressed_at = self.clock.ticks_add(now, -_LONG_AGO_MS)
            self.today.doubt()
        moving = screen.busy() or self.controls.busy() or self._sound.playing
        unsaved = self.autosave.unsaved()
        if unsaved and self.autosave.due(now, 0 if moving else idle, self.buttons.touched(now)):
            failure = self.autosave.failure
            self.autosave.save()
            if self.autosave.failure not in (failure, LOW_MEMORY):
                self.draw()
            return 0
        if not 0 <= since(now, self._frame_at) < _FRAME_MS:
            self._frame_at = now
            if screen.tick(now):
                self.draw()
                return 0
        if not screen.animating and self.coach.step():
            return 0
        if moving:
            return 2
        if unsaved and not self.autosave.failure:
            return 10
        if not 0 <= since(now, self._chores_at) < _CHORES_MS:
            self._do_chores(now)
        if self.power.light(self.player.settings, idle):
            self.power.sleep()
        return _REST_MS

    def keep_awake(self) -> None:
        self._pressed_at = self.clock.ticks_ms()

    def _do_chores(self, now: int) -> None:
        self._chores_at = now
        self.today.day()
        self.power.read_battery()
        self.draw()

    def _fault(self, error: Exception) -> None:
        """What is in memory may be wrong, so stop saving it; the next press loads the save."""
        self.loaded = False
        if not isinstance(error, MemoryError):  # which is no reason to give up the game
            self.faults += 1
        self.screens = []
        self._shown = None
        self.scene.forget()
        if ON_MICROPYTHON:
            heap.unload_rare_code()
        self._sound.play(())
        from golf_firmware.screens.fault import Fault

        self.push(Fault(self, error))
        self.keep_awake()
        if self.power.asleep:
            self.power.wake()
        self.draw()
