"""The ways from one game to another. Whatever would forfeit progress asks the player first.

This is only the interface that screens call. `game_flow.py` does the work, since it opens screens.
"""

from collections import namedtuple

from golf_core.game.position import Game
from golf_core.game.rules import RuleSet
from golf_firmware.input.actions import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol
else:
    Protocol = object

# What the table tells a player who has gone back. With a move to `avoid`, `moves` are those of a
# win that starts with another and holds no card back; if there are none, that move simply loses.
# With no move to avoid, they are a run to mark.
Guide = namedtuple("Guide", "avoid moves")


class Flow(Protocol):
    def home(self) -> None:
        """Close every screen and show the game, or its result if it is over."""

    def resume(self, slot: int) -> None:
        """Go home to the game in this slot."""

    def deal(self, slot: int, deal: "Callable[[], None]") -> None:
        """Call `deal`, which replaces the game in this slot, unless the player says no."""

    def new_game(self) -> None:
        """The next deal of the chosen rules and level."""

    def numbered(self, number: int, rule_set: RuleSet) -> None:
        """The deal with this number."""

    def daily(self, day: int, rule_set: RuleSet) -> None:
        """A day's deal. If it is in progress, it carries on."""

    def new_round(self, number: int = 0, rule_set: RuleSet | None = None) -> None:
        """With no number, any round. With no rules, the chosen ones."""

    def tour_hole(self, place: int) -> None:
        """The hole at this place in the Tour. If it is in progress, it carries on."""

    def back_to_map(self, course: int) -> None:
        """Open the Tour's map at this course, in place of the top screen."""

    def go_back(self, made: int, guide: Guide) -> None:
        """Undo the game on the table until only so many moves have been made."""

    def play_on(self, game: Game, guide: Guide) -> None:
        """Start a free game from this position of an earlier one."""

    def restart(self) -> None:
        """Take back every move of the game on the table."""

    def show_me(self) -> None:
        """Watch the game being played. It asks before it gives away a daily or a hole."""

    def end_hole(self) -> None:
        """Write the hole's score on the scorecard, and show that."""

    def carry_on(self) -> None:
        """Go from a finished game to whatever comes after it."""

    def again(self) -> None:
        """A new game of the deal on the table. A round's hole has only one, so it is restarted."""

    def act_at_end(self, action: Action) -> None:
        """A finished game's Again, Review and Challenge. Any other action does nothing."""

    def ask_date(self, then: "Callable[[int], None]") -> None:
        """Call `then` with today's date, after asking the player if it is not known."""

    def open_records(self) -> None:
        """A review can open over them and the recent games, so each leaves a `StandIn`."""

    def open_recent(self) -> None: ...

    def open_calendar(self) -> None:
        """At today."""
