"""Starts this computer's Firefox or WebKit, under Selenium.

Each driver's path is given, so Selenium never runs its Manager, which downloads drivers and sends
statistics.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver

from support.from_conda import GECKODRIVER


def _find(*names, cure):
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        pytest.fail(f"{names[-1]} is missing: {cure}", pytrace=False)
    return path


@contextmanager
def _unseen_display():
    """Gives the name of a new X display. WebKitGTK cannot run without one."""
    xvfb = _find("Xvfb", cure="install Debian's xvfb")
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout.readline().strip()  # printed once the display is ready
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            server.terminate()


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _find("firefox-esr", "firefox", cure="install Debian's firefox-esr")
    options.add_argument("-headless")
    program = _find(str(GECKODRIVER), "geckodriver", cure="run `make browser`")
    with webdriver.Firefox(options, webdriver.FirefoxService(program)) as driver:
        yield driver


@contextmanager
def webkit():
    program = _find("WebKitWebDriver", cure="install Debian's webkit2gtk-driver")
    with _unseen_display() as display:
        # On a Wayland desktop, GTK would otherwise open its window there.
        environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(program, env=environment)
        with webdriver.WebKitGTK(service=service) as driver:
            yield driver
