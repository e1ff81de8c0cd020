"""When to save: in a pause between presses, but soon enough that a second's wait is safe."""

from golf_core.progress.player import Player
from golf_firmware.parts import Clock, Input
from golf_firmware.storage.store import Store

_PAUSE_MS = 250  # with no press for so long, the player is taken to be thinking
_SOON_MS = 400  # once a change has waited so long, any gap between presses will do
_LATEST_MS = 550  # this and the slowest erase, 400 ms, stay under a second
_RETRY_MS = 5000
_ENOSPC = 28
LOW_MEMORY = "Not saved: low memory"


class Autosave:
    def __init__(self, store: Store, player: Player, clock: Clock, buttons: Input) -> None:
        self._store = store
        self._player = player
        self._buttons = buttons
        self._ticks_diff = clock.ticks_diff
        self._waiting_since: int | None = None
        self._urgent = False
        self.failure = ""  # what to tell the player while saves fail

    def hurry(self) -> None:
        """Save as soon as the picture has been sent and the button let go."""
        self._urgent = True

    def note_change(self, now: int) -> None:
        """Start the clock on anything that is unsaved, unless it is running already."""
        if self._waiting_since is None and self._player.unsaved():
            self._waiting_since = now

    def due(self, now: int, quiet_ms: int, touched: bool) -> bool:
        """Whether to save now.

        A write stops interrupts, so a release and the next press could be seen as one edge. That
        is why it waits as long as it safely can while a button is `touched`.
        """
        self.note_change(now)
        if self._waiting_since is None or not self._player.unsaved():
            return False
        waited = self._ticks_diff(now, self._waiting_since)
        if self.failure:
            return waited >= _RETRY_MS and quiet_ms >= _PAUSE_MS
        if touched:
            return waited >= _LATEST_MS
        urgent = self._urgent or self._player.records.changed  # as when a game has just counted
        return urgent or waited >= _SOON_MS or quiet_ms >= _PAUSE_MS

    def save(self, *, only_play: bool = False) -> None:
        self._waiting_since = None
        self._urgent = False
        self._buttons.writing = True
        try:
            write = self._store.save_play if only_play else self._store.save
            write(self._player)
        except OSError as error:
            self.failure = "Not saved: flash " + ("full" if error.errno == _ENOSPC else "error")
        except MemoryError:
            self.failure = LOW_MEMORY
        else:
            self.failure = ""
        self._buttons.writing = False
