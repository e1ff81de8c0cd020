"""What has to be done as time passes: keeping the date, reading the battery, dimming the light."""

from golf_core.progress.today import Today
from golf_firmware.power import LONG_AGO_MS
from golf_firmware.ui.services import Services

_EVERY_MS = 30_000


class Chores:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._done_at = services.clock.ticks_ms()
        # Once the save has been read, the date is kept even while an error is on the screen.
        self.today: Today | None = None

    def light(self, idle_ms: int) -> None:
        """Light, dim or sleep, to suit how long the player has left the game alone."""
        services = self._services
        services.power.follow(services.player.settings if services.loaded else None, idle_ms)

    def note_idle(self, idle_ms: int) -> None:
        if idle_ms > LONG_AGO_MS:
            self._services.today.doubt()

    def do_awake(self, now: int) -> bool:
        """True if they were due. The picture may then have changed."""
        if not self._are_due(now):
            return False
        self._keep_date(now, asleep=False)
        self._services.power.read_battery()
        return True

    def do_after_nap(self, now: int) -> bool:
        """As `do_awake`. They are always due when the game has just woken."""
        services = self._services
        awake = not services.power.asleep
        if not self.today or not (awake or self._are_due(now)):
            return False
        self.today.doubt()
        self._keep_date(now, asleep=True)
        if awake:
            services.power.read_battery()
        elif services.loaded:
            services.autosave.save()  # in case the date has changed
        return awake

    def _are_due(self, now: int) -> bool:
        return not 0 <= self._services.clock.ticks_diff(now, self._done_at) < _EVERY_MS

    def _keep_date(self, now: int, *, asleep: bool) -> None:
        passed_ms = max(0, self._services.clock.ticks_diff(now, self._done_at))
        self._services.today.pass_time(passed_ms, asleep)
        self._done_at = now
