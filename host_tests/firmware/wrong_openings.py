"""Screens opened wrongly, for mypy to find. This is never run.

mypy reports an `ignore` that it has no use for, so it fails if it misses any of these.
"""

from golf_firmware.screens.calendar import CalendarScreen
from golf_firmware.screens.dialog import DialogScreen
from golf_firmware.screens.help import HelpScreen
from golf_firmware.ui.navigator import Navigator
from golf_firmware.ui.screen import Screen


def by_a_screen(screen: Screen) -> None:
    screen.nav.open(CalendarScreen, 1, screen.services.player.rule_set)
    screen.nav.open(CalendarScreen, 1, "standard")  # type: ignore[arg-type]
    screen.nav.open(CalendarScreen, 1)  # type: ignore[call-arg]
    screen.nav.open(HelpScreen, 1)  # type: ignore[call-arg]
    screen.nav.open(DialogScreen, "Sure?", "reset", grave="Erase")  # type: ignore[call-arg]
    screen.nav.open("menu")  # type: ignore[arg-type]


def by_the_loop(nav: Navigator) -> None:
    nav.open(DialogScreen, "Sure?", 7)  # type: ignore[arg-type]
