"""Works the install page in Chromium, as its user would, for `emulate --page`."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from golf_tools.errors import CheckFailed
from golf_tools.profiles import Profile
from golf_tools.web.chromium import chromium, served
from golf_tools.web.installer.files import make_installer
from golf_tools.web.site import release_files, site_files, write_site
from golf_tools.web.web_serial import WebSerial

_SLOWNESS = 30  # an emulated chip is slower than a real one, though not by this much


@contextmanager
def site_for(profile: Profile) -> Iterator[str]:
    """Serve a site that offers only this board, and give its address."""
    with tempfile.TemporaryDirectory() as folder:
        write_site(site_files(release_files(), make_installer([profile["name"]])), Path(folder))
        with served(Path(folder)) as url:
            yield url


def install_from_page(url: str, profile: Profile, port: str) -> str:
    """Gives what the page says when it has finished."""
    with chromium() as browser:
        page = browser.new_page()
        WebSerial(page, lambda: port, _SLOWNESS)
        page.goto(url + "install.html")
        page.get_by_role("radio", name=profile["title"]).check()
        page.get_by_role("button", name="Install").click()
        ending = page.locator("#installing :is(.done, .trouble):not(:empty)")
        ending.wait_for(timeout=0)  # the page has a limit on each of its own waits
        if ending.get_attribute("class") != "done":
            raise CheckFailed(f"the install page says: {ending.inner_text()}")
        return ending.inner_text()
