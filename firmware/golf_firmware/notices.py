"""Screens that open by themselves, to tell of trouble with the save or with an input."""

from golf_firmware.parts import Source
from golf_firmware.screens.calibrate import CalibrateScreen
from golf_firmware.screens.dialog import DialogScreen
from golf_firmware.ui.navigator import Navigator
from golf_firmware.ui.services import Services


def tell_of_save(services: Services) -> None:
    """Open the next of the store's notices, of which there must be one."""
    services.nav.open(DialogScreen, "Your save", services.store.notices.pop(0))


def tell_of_input(nav: Navigator, source: Source) -> None:
    """Act on its news. A notice that it was lost closes again once it is found."""
    news, subject = source.news, "no-" + source.name
    source.news = ""
    if nav.stack[-1].subject == subject:
        nav.close()
    if news == "lost":
        nav.open(DialogScreen, "No " + source.name, subject)
    elif news == "calibrate" and nav.stack[-1].name != "Calibrate":
        nav.open(CalibrateScreen)
