"""Times the table's animations: the deal, and a card's flight with the sparks that may follow."""

from golf_firmware.parts import Clock
from golf_firmware.table.dealing import DEALING_MS, dealing
from golf_firmware.table.motions import (
    FLIGHT_MS,
    SPARKLING_RUN,
    SPARKS_MS,
    flight,
    sparks,
    way_flown,
)
from golf_firmware.table.view import MOTION, TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Animation:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._began_at = self._ms = 0  # when it began, and how far it has come
        self._length_ms = 0  # 0 while nothing moves
        self._place = 0  # that the card flies from
        self.deal: Callable[[TableView, int], bytes] | None = None  # draws it, while it goes on

    def _begin(self, length_ms: int) -> None:
        self._began_at = self._clock.ticks_ms()
        self._ms = 0
        self._length_ms = length_ms

    def deal_cards(self) -> None:
        self.deal = dealing
        self._begin(DEALING_MS)

    def fly_card(self, place: int, run: int) -> None:
        self._place = place
        self._begin(FLIGHT_MS + SPARKS_MS if run >= SPARKLING_RUN else FLIGHT_MS)

    def stop(self) -> None:
        self.deal = None
        self._length_ms = 0

    def advance(self, now: int) -> bool:
        """False once it has ended."""
        self._ms = self._clock.ticks_diff(now, self._began_at)
        if self._ms >= self._length_ms:
            self.stop()
        return self._length_ms > 0

    def draw(self, view: TableView, run: int) -> None:
        """The pile, the ball on the fairway, and whatever is in the air."""
        in_the_air, hop = b"", 0
        if self.deal:
            in_the_air = self.deal(view, self._ms)
        elif self._length_ms and self._ms < FLIGHT_MS:
            view.pile(hidden=1)
            way = way_flown(self._ms)
            in_the_air = flight(view, self._place, way)
            hop = (way * (256 - way)) >> 12 if run else 0
        else:
            view.pile()
            if self._length_ms:
                in_the_air = sparks(view, run, self._ms - FLIGHT_MS)
        view.items[MOTION] = in_the_air
        view.progress(run, hop)
