"""The main loop, one short step at a time: a press, a save, a frame or a slice of search."""

from golf_core.progress.settings import FLIP
from golf_firmware import READY
from golf_firmware.chores import Chores
from golf_firmware.gfx.scene import Scene
from golf_firmware.input.actions import Action
from golf_firmware.notices import tell_of_input, tell_of_save
from golf_firmware.parts import Memory, Source
from golf_firmware.recovery import Recovery
from golf_firmware.screens.self_test import SelfTestScreen
from golf_firmware.storage.autosave import LOW_MEMORY
from golf_firmware.ui.bars import Bars
from golf_firmware.ui.navigator import Navigator
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_FRAME_MS = 15
# How long the loop may rest. A button's interrupt ends any rest at once.
_REST_MS = 50
_POLLING_REST_MS = 10  # with inputs that have to be asked
_UNSAVED_REST_MS = 10
_MOVING_REST_MS = 2


class App:
    def __init__(
        self,
        services: Services,
        nav: Navigator,
        scene: Scene,
        bars: Bars,
        sources: "list[Source]",
        memory: Memory,
    ) -> None:
        self.services = services
        self.nav = nav
        self.scene = scene
        self.bars = bars
        self.sources = sources
        self._memory = memory
        self._chores = Chores(services)
        self._recovery = Recovery(services, nav, self._chores)
        self._rest_ms = _POLLING_REST_MS if sources else _REST_MS
        self._shown: Screen | None = None  # the screen whose picture is on the panel
        self._frame_at = services.clock.ticks_ms()

    def run(self) -> None:
        """Play until Ctrl-C, which is no Exception and so is never caught."""
        try:
            self.start()
            print(READY)
            while True:
                rest = self.step()
                if rest:
                    self.services.buttons.wait(rest)
        except MemoryError:  # too little even for the error screen
            if not self._recovery.may_restart:
                raise
            self._recovery.restart()
        finally:
            self.stop()

    def start(self, prepare: "Callable[[Services], None] | None" = None) -> None:
        """Load the save, let `prepare` choose the game or a screen, and show the first picture."""
        services = self.services
        services.display.turn(flipped=False)
        try:
            held = [source for source in self.sources if source.start()]
            if held:
                services.buttons.discard()  # a thumbstick has just made a press of it
            self._recovery.read_save()
            if prepare:
                prepare(services)
            if not self.nav.stack:
                services.flow.home()
            if held or services.buttons.closed():
                self.nav.open(SelfTestScreen)
            self._heed_sources()
            self.draw()
        except Exception as error:
            self._fault(error)
        services.display.show()
        self._chores.light(0)
        if services.loaded:
            services.autosave.save()
            self.draw()  # with a warning, if that failed

    def stop(self) -> None:
        """Leave the board quiet, and the game saved, for the REPL."""
        services = self.services
        services.buttons.stop()
        services.silence()
        if services.loaded:
            services.autosave.save()

    def settled(self) -> bool:
        """Whether all that the last press set going has ended."""
        services = self.services
        if services.controls.busy() or self._press_waits() or self.nav.stack[-1].busy():
            return False
        return not (services.loaded and services.player.unsaved() and not services.autosave.failure)

    def step(self) -> int:
        """Do one thing. Returns how many ms may pass before the next, if no press comes."""
        if not self._press_waits() and self._memory.tidy(self.nav.stack[-1].animating):
            return 0
        return self._step_or_fault()

    def _press_waits(self) -> object:
        return self.services.direct.waiting or self.services.buttons.pending()

    def _step_or_fault(self) -> int:
        """This is apart from `step` because `Heap.tidy` must not be called beside a `try`."""
        try:
            return self._step()
        except Exception as error:
            self._fault(error)
            return 0

    def _fault(self, error: Exception) -> None:
        self._shown = None
        self.scene.forget()
        self._recovery.show_fault(error)
        self.draw()

    def _step(self) -> int:
        services = self.services
        if services.power.asleep:
            self._nap()
            return 0
        if self.sources:
            self._ask_sources()
            if self._heed_sources():
                self.draw()
        now = services.clock.ticks_ms()
        stack = self.nav.stack  # a variable for the screen would keep its code after it closes
        action = services.controls.poll(stack[-1].mode, now)
        if action is None and services.direct.waiting:
            action = services.direct.take(stack[-1], now)
        if action is not None:
            self._press(action, now)
            return 0
        if services.loaded:
            return self._between_presses(stack[-1], now)
        self._chores.light(services.power.idle_ms(now))
        return self._rest_ms

    def _press(self, action: Action, now: int) -> None:
        services = self.services
        self._recovery.note_press()
        self._frame_at = now
        self.nav.stack[-1].act(services.controls.unless_hushed(action, now))
        self._draw_early()
        self.draw()
        services.power.keep_awake()
        if services.loaded:
            services.autosave.note_change(now)
            self._chores.light(0)

    # The next few functions run at every step, and each is kept small: see `Heap.rested`.

    def _between_presses(self, screen: Screen, now: int) -> int:
        """Do the most urgent of these: a save, a frame, a slice of the coach's work, the chores."""
        services = self.services
        if services.autosave.failure == LOW_MEMORY and self._recovery.may_restart:
            self._recovery.restart()
        if services.speaker and services.speaker.playing:
            services.speaker.tick(now)
        self._chores.note_idle(services.power.idle_ms(now))
        if services.player.unsaved() and self._save_is_due(screen, now):
            self._save(screen)
        elif self._has_new_frame(screen, now):
            self.draw()
        elif screen.animating or not services.coach.step():
            return self._rest(screen, now)
        return 0

    def _is_moving(self, screen: Screen) -> object:
        speaker = self.services.speaker
        return screen.busy() or self.services.controls.busy() or (speaker and speaker.playing)

    def _save_is_due(self, screen: Screen, now: int) -> bool:
        services = self.services
        if screen.animating and not services.player.changed:
            return False  # the rest of a save takes erases, which would stop the picture
        quiet_ms = 0 if self._is_moving(screen) else services.power.idle_ms(now)
        return services.autosave.due(now, quiet_ms, services.buttons.touched(now))

    def _has_new_frame(self, screen: Screen, now: int) -> bool:
        if 0 <= self.services.clock.ticks_diff(now, self._frame_at) < _FRAME_MS:
            return False
        self._frame_at = now
        has_ended_hush = self.services.controls.end_hush(now)
        return screen.tick(now) or has_ended_hush

    def _rest(self, screen: Screen, now: int) -> int:
        """Do the chores, if nothing else is coming. Returns how long the loop may rest."""
        services = self.services
        if self._is_moving(screen):
            return _MOVING_REST_MS
        if services.player.unsaved() and not services.autosave.failure:
            return _UNSAVED_REST_MS
        if self._chores.do_awake(now):
            self.draw()
        self._chores.light(services.power.idle_ms(now))
        self._memory.rested()
        return self._rest_ms

    def _save(self, screen: Screen) -> None:
        autosave = self.services.autosave
        last_failure = autosave.failure
        autosave.save(only_play=screen.animating)
        self._memory.littered()
        if autosave.failure not in (last_failure, LOW_MEMORY):
            self.draw()  # to put up a warning, or take one down

    def _nap(self) -> None:
        services = self.services
        services.power.nap()
        now = services.clock.ticks_ms()
        self._ask_sources()
        if services.direct.waiting:  # like a button, it wakes the game and does nothing else
            self._stop_keys_repeating()
            services.direct.waiting.clear()
            services.power.wake()
        if self._chores.do_after_nap(now):
            self.draw()

    def _ask_sources(self) -> None:
        """One event at a time: a keyboard keeps the rest, and a repeat must not outrun the game."""
        direct = self.services.direct
        for source in self.sources:
            if not direct.waiting and (event := source.poll(self.services.power.asleep)):
                direct.post(event)

    def _heed_sources(self) -> bool:
        """Act on one source's news, once the save has had its say. True if there was any."""
        for source in self.sources:
            if source.news and self.services.loaded and not self.services.store.notices:
                tell_of_input(self.nav, source)
                return True
        return False

    def _stop_keys_repeating(self) -> None:
        for source in self.sources:
            source.cancel()

    def _draw_early(self) -> None:
        """Answer a press with the part of the picture that matters most, before making the rest."""
        screen, shown = self.nav.stack[-1], self.scene.items
        if screen is self._shown and (early := screen.early_items()):
            self.scene.show(shown[: len(shown) - len(early)] + early)

    def draw(self) -> None:
        """Bring the panel up to date with the top screen."""
        services = self.services
        controls = services.controls
        warning = ""
        if services.loaded:
            warning = services.autosave.failure
            if services.store.notices:
                tell_of_save(services)
            if services.player.settings[FLIP] != controls.flipped:
                controls.flipped = not controls.flipped
                services.display.turn(controls.flipped)
                self._shown = None
        screen = self.nav.stack[-1]
        if screen is not self._shown:
            self._shown = screen
            self.scene.forget()
            controls.cancel()
            self._stop_keys_repeating()
        self._memory.littered()
        items = screen.items()
        services.display.surround(screen.felt)
        self.scene.show(self.bars.items(screen, warning, services.power.battery) + items)
