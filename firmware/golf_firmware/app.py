"""The main loop, one short step at a time: a press, a frame, a save or a slice of search."""

from golf_core.advice.coach import Coach
from golf_core.game.cards import next_seed
from golf_core.progress.attempt import FREE
from golf_core.progress.settings import FLIP, SOUND
from golf_core.progress.today import Today
from golf_firmware import READY
from golf_firmware.gfx.layout import Layout
from golf_firmware.gfx.scene import Scene
from golf_firmware.input.controls import Controls
from golf_firmware.input.direct import Direct
from golf_firmware.parts import Clock, Display, Folder, Input, Memory, Processor, Source, Speaker
from golf_firmware.power import LONG_AGO_MS, Power
from golf_firmware.storage.autosave import LOW_MEMORY, Autosave
from golf_firmware.storage.store import Store
from golf_firmware.ui.bars import Bars
from golf_firmware.ui.dealer import Dealer
from golf_firmware.ui.navigator import Navigator
from golf_firmware.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_FRAME_MS = 15
_REST_MS = 50
_POLLING_REST_MS = 10
_CHORES_MS = 30_000


class App:
    def __init__(
        self,
        display: Display,
        buttons: Input,
        sources: "list[Source]",
        folder: Folder,
        clock: Clock,
        memory: Memory,
        processor: Processor,
        power: Power,
        speaker: "Speaker | None",
        seed: int,
    ) -> None:
        self.display, self.buttons, self.folder, self._clock = display, buttons, folder, clock
        self._memory, self._processor, self.power = memory, processor, power
        self._speaker, self._seed = speaker, seed
        self.coach = Coach(memory.unload_code)  # the big blocks first
        self.layout = Layout(display.width, display.height)
        self.scene = Scene(display, self.layout.font_file, self.coach.lend)
        self._sources, self._rest_ms = sources, _POLLING_REST_MS if sources else _REST_MS
        self.sources = named = {source.name: source for source in sources}
        self.controls = Controls(buttons, clock, tuple(named))
        self.bars = Bars(self.layout, self.controls)
        self.direct = Direct(self.bars, self.controls, display.margins)
        self.nav = Navigator(self.layout, memory)
        self.nav.offer(
            clock=clock,
            display=display,
            buttons=buttons,
            keyboard=named.get("keyboard"),
            touch=named.get("touch"),
            controls=self.controls,
            direct=self.direct,
            coach=self.coach,
            folder=folder,
            processor=processor,
            beep=self._beep,
            keep_awake=power.keep_awake,
            fitted=(bool(speaker), bool(power.backlight), bool(buttons.wiring or sources)),
        )
        self.loaded = False  # there is a player, in a state that is fit to save
        self._faults = 0  # since the player last got to press a button in the game
        self._today: Today | None = None
        self._shown: Screen | None = None
        self._pressed = False  # since power-on
        self._frame_at = self._chores_at = clock.ticks_ms()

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
            self._start_again()
        finally:
            self.stop()

    def start(self, prepare: "Callable[[App], None] | None" = None) -> None:
        """Load the save, let `prepare` choose the game or a screen, and show the first picture."""
        self.display.turn(False)
        try:
            held = [source for source in self._sources if source.start()]
            if held:
                self.buttons.discard()  # a thumbstick has just made a press of it
            self._load()
            if prepare:
                prepare(self)
            if not self.nav.stack:
                self.dealer.home()
            if held or self.buttons.closed():
                self.nav.open("self_test")
            self._heed()
            self.draw()
        except Exception as error:
            self._fault(error)
        self.display.show()
        self._light(0)
        if self.loaded:
            self.autosave.save()
            self.draw()  # with a warning, if that failed

    def _load(self) -> None:
        self.store = Store(self.folder)
        self.player = player = self.store.load()
        processor = self._processor
        self._today = today = Today(
            player, self._clock.localtime, processor.set_clock, processor.was_reset
        )
        self.autosave = Autosave(self.store, player, self._clock, self.buttons)
        self.dealer = Dealer(self.nav, player, today, self.random)
        self.nav.offer(player=player, today=today, autosave=self.autosave, dealer=self.dealer)
        if not player.slots[FREE]:
            player.deal_any(self.random())
        self.power.read_battery()
        self.loaded = True

    def stop(self) -> None:
        """Leave the board quiet, and the game saved, for the REPL."""
        self.buttons.stop()
        self._beep(())
        if self.loaded:
            self.autosave.save()

    def _start_again(self) -> None:
        """The cure for a heap in pieces. `run` saves on the way out, in the room made here."""
        self.coach.close()
        self._processor.restart()

    def random(self) -> int:
        self._seed = next_seed(self._seed ^ self._clock.ticks_ms())
        return self._seed

    def _beep(self, notes: tuple[int, ...]) -> None:
        if self._speaker and (not notes or self.player.settings[SOUND]):
            self._speaker.play(notes)

    def _light(self, idle_ms: int) -> None:
        self.power.follow(self.player.settings if self.loaded else None, idle_ms)

    def draw(self) -> None:
        warning = ""
        if self.loaded:
            warning = self.autosave.failure
            if self.store.notices:
                self.nav.open("dialog", "Your save", self.store.notices.pop(0))
            if self.player.settings[FLIP] != self.controls.flipped:
                self.controls.flipped = not self.controls.flipped
                self.display.turn(self.controls.flipped)
                self._shown = None
        screen = self.nav.stack[-1]
        if screen is not self._shown:
            self._shown = screen
            self.scene.forget()
            self.controls.cancel()
            self._cancel_keys()
        self._memory.littered()
        self.scene.show(self.bars.items(screen, warning, self.power.battery) + screen.items())

    def _cancel_keys(self) -> None:
        for source in self._sources:
            source.cancel()

    def _listen(self) -> None:
        """One event at a time: a keyboard keeps the rest, and a repeat must not outrun the game."""
        for source in self._sources:
            if not self.direct.waiting and (event := source.poll(self.power.asleep)):
                self.direct.post(event)

    def _heed(self) -> bool:
        """Act on a source's news. True if there was any."""
        for source in self._sources:
            if source.news and self.loaded and not self.store.notices:
                self._tell(source)
                return True
        return False

    def _tell(self, source: Source) -> None:
        nav, news, text = self.nav, source.news, "no-" + source.name
        source.news = ""
        if getattr(nav.stack[-1], "text", "") == text:
            nav.close()
        if news == "lost":
            nav.open("dialog", "No " + source.name, text)
        elif news == "calibrate" and nav.stack[-1].title != "Calibrate":
            nav.open("calibrate")

    def _draw_early(self) -> None:
        """Answer a press with the part of the picture that matters most, before making the rest."""
        screen, shown = self.nav.stack[-1], self.scene.items
        if screen is self._shown and (early := screen.early_items()):
            self.scene.show(shown[: len(shown) - len(early)] + early)

    def settled(self) -> bool:
        """Whether all that the last press set going has ended."""
        if self.controls.busy() or self._wanted() or self.nav.stack[-1].busy():
            return False
        return not (self.loaded and self.player.unsaved() and not self.autosave.failure)

    def _wanted(self) -> object:
        return self.direct.waiting or self.buttons.pending()

    def step(self) -> int:
        """Do one thing. Returns how many ms may pass before the next, if no press comes."""
        if not self._wanted() and self._memory.tidy(self.nav.stack[-1].animating):
            return 0
        return self._step_or_fault()

    def _step_or_fault(self) -> int:
        try:
            return self._step()
        except Exception as error:
            self._fault(error)
            return 0

    def _step(self) -> int:
        if self.power.asleep:
            self._nap()
            return 0
        self._listen()
        if self._heed():
            self.draw()
        now = self._clock.ticks_ms()
        stack = self.nav.stack  # a variable for the screen would keep its code after it closes
        action = self.controls.poll(stack[-1].mode, now)
        if action is None and self.direct.waiting:
            action = self.direct.take(stack[-1], now)
        if action is not None:
            self.power.keep_awake()
            self._frame_at = now
            self._pressed = True
            if self.loaded:
                self._faults = 0
            stack[-1].act(self.controls.unless_hushed(action, now))
            self._draw_early()
            self.draw()
            if self.loaded:
                self.autosave.due(now, 0, True)  # starts the clock on what has changed
                self._light(0)
            return 0
        if self.loaded:
            return self._between_presses(stack[-1], now)
        self._light(self.power.idle_ms(now))
        return self._rest_ms

    def _nap(self) -> None:
        woken, now = self.power.nap(), self._clock.ticks_ms()
        self._listen()
        if self.direct.waiting:  # like a button, it wakes the game and does nothing else
            self._cancel_keys()
            self.direct.waiting.clear()
            self.power.wake()
            woken = True
        if self._today and (woken or self._chores_due(now)):  # on the error screen too
            self._today.doubt()
            self._do_chores(now, True)

    def _between_presses(self, screen: Screen, now: int) -> int:
        if self.autosave.failure == LOW_MEMORY and self._pressed:
            self._start_again()
        since, speaker = self._clock.ticks_diff, self._speaker
        if speaker and speaker.playing:
            speaker.tick(now)
        idle = self.power.idle_ms(now)
        if idle > LONG_AGO_MS and self._today:
            self._today.doubt()
        moving = screen.busy() or self.controls.busy() or speaker and speaker.playing
        unsaved = self.player.unsaved()
        if unsaved and self.autosave.due(now, 0 if moving else idle, self.buttons.touched(now)):
            failure = self.autosave.failure
            self.autosave.save()
            if self.autosave.failure not in (failure, LOW_MEMORY):
                self.draw()
            return 0
        if not 0 <= since(now, self._frame_at) < _FRAME_MS:
            self._frame_at = now
            if screen.tick(now) or self.controls.end_hush(now):
                self.draw()
                return 0
        if not screen.animating and self.coach.step():
            return 0
        if moving:
            return 2
        if unsaved and not self.autosave.failure:
            return 10
        if self._chores_due(now):
            self._do_chores(now, False)
        self._light(idle)
        return self._rest_ms

    def _chores_due(self, now: int) -> bool:
        return not 0 <= self._clock.ticks_diff(now, self._chores_at) < _CHORES_MS

    def _do_chores(self, now: int, slept: bool) -> None:
        assert self._today
        self._today.pass_time(max(0, self._clock.ticks_diff(now, self._chores_at)), slept)
        self._chores_at = now
        if not self.power.asleep:
            self.power.read_battery()
            self.draw()
        elif self.loaded:
            self.autosave.save()  # the date, when it changes

    def _fault(self, error: Exception) -> None:
        """What is in memory may be wrong, so stop saving it; the next press loads the save."""
        loaded, self.loaded = self.loaded, False
        self._shown = None
        self.scene.forget()
        self._beep(())
        if isinstance(error, MemoryError):  # which is no reason to give up the game
            self.coach.close()
            if loaded:
                self.store.rescue(self.player)
            self.nav.switch("fault", error, False, self._start_again)
        else:
            self._faults += 1
            self.nav.switch("fault", error, self._faults > 1, self._recover)
        self.power.wake()
        self.draw()

    def _recover(self) -> None:
        self._load()
        if self._faults > 1:  # the game on the table cannot even be shown
            if self.player.active == FREE:
                self.player.deal_any(self.random())
            self.player.switch(FREE)
        self.dealer.home()
