import datetime

import pytest

from golf_tools.web.chromium import PHONE, chromium, give_save, served
from golf_tools.web.site import release_files, site_files, write_site
from support.tab import Tab

NOON = datetime.datetime(2027, 3, 14, 12, tzinfo=datetime.timezone.utc)
# Only the date is moved. Timers are the browser's own.
_DATE = """
window.shift = %d - Date.now();
Date = class extends Date {
  constructor(...given) { super(...given.length ? given : [Date.now() + shift]); }
};
"""


@pytest.fixture(scope="session")
def release():
    return release_files()


@pytest.fixture(scope="session")
def url(release, tmp_path_factory):
    host = tmp_path_factory.mktemp("host")
    write_site(site_files(release), host / "games" / "pico golf")
    with served(host) as root:
        yield root + "games/pico%20golf/"


@pytest.fixture(scope="session")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def new_tab(browser, url):
    """Each is a new phone, unless it is `beside` another tab. No error may reach the console, and
    no request may leave the site."""
    contexts, faults = [], []

    def make(beside=None, save=None, script="", now=NOON, site=url, errors=False, **device):
        if beside:
            context = beside.page.context
        else:
            context = browser.new_context(**PHONE | {"timezone_id": "UTC"} | device)
            context.add_init_script(_DATE % (now.timestamp() * 1000))
            context.on("request", lambda r: r.url.startswith(site) or faults.append(r.url))
            contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        if not errors:
            page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.add_init_script(script)
        if save:
            give_save(page, save)
        return Tab(page, site)

    yield make
    for context in contexts:
        context.close()
    assert not faults, "\n".join(map(str, faults))
