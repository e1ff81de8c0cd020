"""The firmware's screens, found from its folder."""

import pkgutil
from importlib import import_module

from golf_firmware import screens

NAMES = [module.name for module in pkgutil.iter_modules(screens.__path__)]


def screen_class(name):
    module = import_module(f"{screens.__name__}.{name}")
    return getattr(module, name.title().replace("_", "") + "Screen")


# On a board with no touch.
REACHED_BY_PLAY = {screen_class(name).name for name in NAMES} - {"Fault", "Calibrate"}
