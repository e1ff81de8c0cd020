import pytest

from golf_tools.web.chromium import DESKTOP, served
from golf_tools.web.installer.files import make_installer
from golf_tools.web.site import site_files, write_site
from support.install_page import OFFERED, InstallPage
from support.mock_rp2 import MockRp2


@pytest.fixture(scope="session")
def whole_site(release):
    return site_files(release, make_installer(OFFERED))


@pytest.fixture(scope="session")
def install_url(whole_site, tmp_path_factory):
    host = tmp_path_factory.mktemp("host")
    write_site(whole_site, host / "pico golf")
    with served(host) as root:
        yield root + "pico%20golf/"


@pytest.fixture
def open_page(new_tab, install_url, flash, plug_in):
    """Opens the install page, beside a Pico W that holds these files."""

    def make(files, site=install_url, **options):
        tab = new_tab(site=site, **DESKTOP | options)
        return InstallPage(tab, MockRp2(flash, plug_in, files))

    return make
