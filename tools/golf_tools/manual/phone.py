"""The browser version on a phone, on a computer and against a rival."""

import tempfile
from pathlib import Path
from typing import Any

from golf_core import Game
from golf_core.game.packed_game import pack_game
from golf_firmware.table.celebration import CELEBRATION_MS
from golf_tools.sim.lines import clearing_line
from golf_tools.web.chromium import DESKTOP, PHONE, Browser, Page, chromium, served, tap_move
from golf_tools.web.site import release_files, site_files, write_site

_SCREENS: dict[str, dict[str, Any]] = {
    "phone": PHONE | {"viewport": {"width": 390, "height": 700}, "device_scale_factor": 1},
    "desktop": DESKTOP | {"viewport": {"width": 1160, "height": 630}},
}
_SETTLE_MS = 600


def _dealt(browser: Browser, screen: str, link: str) -> Page:
    page = browser.new_page(**_SCREENS[screen])
    page.goto(link)
    page.get_by_text("The table has 35 cards").last.wait_for(state="attached")
    return page


def _against_a_rival(browser: Browser, url: str, folder: Path) -> None:
    rival = Game(2)
    while legal := rival.legal_moves():
        rival.play(legal[0])
    vs = pack_game(Game(2), rival.moves, helped=False)
    page = _dealt(browser, "phone", f"{url}#deal=2&vs={vs}")
    line = clearing_line(Game(2), -2)
    for name, moves in (("rival", line[:20]), ("rival-result", line[20:])):
        for move in moves:
            tap_move(page, move)
        page.wait_for_timeout(_SETTLE_MS + CELEBRATION_MS + _SETTLE_MS)
        page.screenshot(path=folder / f"{name}.png")


def photograph(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as site, served(Path(site)) as url, chromium() as browser:
        write_site(site_files(release_files()), Path(site))
        for name in _SCREENS:
            page = _dealt(browser, name, url + "#deal=2")
            for move in "3d2d644":
                if name == "phone":
                    tap_move(page, move)
                else:
                    page.keyboard.press(move)
                page.wait_for_timeout(_SETTLE_MS)
            page.screenshot(path=folder / f"{name}.png")
        _against_a_rival(browser, url, folder)
