"""Gives the firmware presses, taps and keys in the order they came, at a pace it can take."""

from collections import deque
from collections.abc import Callable, Hashable

from golf_firmware.input.controls import HOLD_MS
from golf_tools.sim.handheld import Handheld
from golf_tools.sim.inputs import Control, control_names

_SHORTEST_MS = 40  # no finger is quicker, though a key event can be
_LONGEST_WAIT_MS = 500  # for the firmware to look at an input that it has to ask
_REPEAT_MS = 110
_MOST_NOTCHES = 4  # a flung trackpad must not scroll on after it has stopped


class Hands:
    """Buttons are named as the player sees them.

    A holder is whatever keeps one down: a key, the mouse, or a gamepad's button or stick.
    """

    def __init__(self, sim: Handheld) -> None:
        self._sim = sim
        self.holding: dict[Hashable, Control] = {}
        self._names = control_names(sim.profile)
        self._closed: dict[Control, Control] = {}  # by the name as seen, the button that it closed
        # The firmware has a queue for buttons and one for the rest, and takes buttons first.
        self._queue: deque[Callable[[], None]] = deque()
        self._free_at = 0  # virtual µs before which nothing more may be given
        self._repeater: Hashable = None
        self._turn = 0  # counts the repeats begun, so that an earlier one's timer lapses

    def hold(self, holder: Hashable, name: Control) -> None:
        if holder in self.holding or (isinstance(name, str) and name not in self._names):
            return
        if name not in self.holding.values():
            self._then(lambda: self._close(name))
        self.holding[holder] = name

    def post(self, event: tuple[int, int] | str) -> None:
        self._then(lambda: self._sim.services.direct.post(event))

    def scroll(self, notches: int) -> None:
        """Upwards, if positive."""

        def notch() -> None:
            if self._sim.app.nav.stack[-1].mode != "table":
                self._sim.services.direct.post("up" if notches > 0 else "down")

        for _ in range(min(abs(notches), _MOST_NOTCHES - len(self._queue))):
            self._then(notch)

    def repeat(self, holder: Hashable, name: str) -> None:
        """Post a key now, and again while it is held."""
        app = self._sim.app
        clock = self._sim.clock
        self._repeater = holder
        self._turn += 1
        turn = self._turn
        screen = None

        def first() -> None:
            nonlocal screen
            screen = app.nav.stack[-1]
            app.services.direct.post(name)
            clock.after(HOLD_MS, again)

        def again() -> None:
            # Not into another screen: Backspace would leave the menu, then undo the whole game.
            if turn == self._turn and app.nav.stack[-1] is screen:
                if not (self._queue or app.services.direct.waiting):
                    app.services.direct.post(name)
                clock.after(_REPEAT_MS, again)

        self._then(first)

    def stop_repeating(self) -> None:
        self._repeater = None
        self._turn += 1

    def release(self, holder: Hashable) -> None:
        if holder == self._repeater:
            self.stop_repeating()
        name = self.holding.pop(holder, "")
        if name and name not in self.holding.values():
            self._then(lambda: self._open(name))

    def release_all(self) -> None:
        self.stop_repeating()
        for holder in list(self.holding):
            self.release(holder)

    def _close(self, name: Control) -> None:
        services = self._sim.services
        self._closed[name] = name
        if isinstance(name, str) and name in services.buttons.wiring:
            # A flipped board is held the other way up.
            self._closed[name] = services.controls.as_seen(name)
        self._set(self._closed[name], closed=True)

    def _open(self, name: Control) -> None:
        self._set(self._closed.pop(name), closed=False)

    def _set(self, button: Control, *, closed: bool) -> None:
        self._sim.set_button(button, closed)
        self._free_at = self._sim.clock.us + _SHORTEST_MS * 1000

    def _then(self, deed: Callable[[], None]) -> None:
        self._queue.append(deed)
        if len(self._queue) == 1:
            self._give()

    def _give(self) -> None:
        """Do the next deed if the firmware is ready for it, and come back while any are left."""
        sim = self._sim
        patience = 0 if sim.noticed() else _LONGEST_WAIT_MS * 1000
        if sim.clock.us >= self._free_at + patience and not sim.services.direct.waiting:
            self._queue.popleft()()
        if self._queue:
            sim.clock.after(2, self._give)
