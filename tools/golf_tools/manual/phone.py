"""The browser version on a phone, upright and on its side."""

import tempfile
from pathlib import Path

from golf_tools.web.chromium import chromium, served, tap_move
from golf_tools.web.site import release_files, site_files, write_site

# A pixel of the picture is then one of the screenshot.
_SCREENS = {"phone": (288, 524), "phone-side": (560, 240)}
_SETTLE_MS = 600


def photograph(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as site, served(Path(site)) as url, chromium() as browser:
        write_site(site_files(release_files()), Path(site))
        for name, (width, height) in _SCREENS.items():
            page = browser.new_page(
                viewport={"width": width, "height": height}, is_mobile=True, has_touch=True
            )
            page.goto(url + "#deal=2")
            page.get_by_text("35 left on the table").last.wait_for(state="attached")
            for move in "3d2d644":
                tap_move(page, move)
                page.wait_for_timeout(_SETTLE_MS)
            page.screenshot(path=folder / f"{name}.png")
