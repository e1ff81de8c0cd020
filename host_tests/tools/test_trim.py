"""What the build takes out of a module. test_micropython.py runs the result."""

from types import ModuleType

import pytest

from golf_tools.device.trim import trim

SOURCE = '''"""Naïve."""
from golf_core.records import (
    DAILY,
    Records,
    Tally,
)
from golf_core.viper import const
from golf_firmware import ON_MICROPYTHON, theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LESS = const(-3)
_QUOTED = 7
_A, _B = range(2)
PUBLIC = _LESS * 2


def answers(records: Records) -> "Any":
    return "é", _LESS**2, DAILY + _B, theme.WHITE, f"{_QUOTED}", ON_MICROPYTHON, Tally().games


def fail():
    raise ValueError
'''


def load(source):
    module = ModuleType("sample")
    exec(compile(source, "sample", "exec"), vars(module))
    return module


@pytest.fixture
def trimmed():
    return load(trim(SOURCE, load(SOURCE)).replace(": Records", ""))  # as MicroPython skips it


def test_it_gives_the_same_answers(trimmed):
    assert trimmed.answers(None) == load(SOURCE).answers(None) == ("é", 9, 2, 65535, "7", False, 0)
    assert trimmed.PUBLIC == -6


def test_only_names_that_are_needed_or_public_stay(trimmed):
    names = {name for name in vars(trimmed) if not name.startswith("__")}
    assert names == {"Tally", "ON_MICROPYTHON", "_QUOTED", "PUBLIC", "answers", "fail"}


def test_a_traceback_has_the_sources_line_numbers(trimmed):
    with pytest.raises(ValueError) as caught:
        trimmed.fail()
    assert caught.traceback[-1].lineno == SOURCE.split("\n").index("    raise ValueError")


def test_a_package_keeps_what_it_exports():
    source = "from golf_core.game import Game, replay\n__all__ = ['Game']\n"
    assert trim(source, load(source)).startswith("from golf_core.game import Game\n")


@pytest.mark.parametrize(
    "source",
    [
        "N = 1\ndef f(N=5): return N",
        "N = 1\ndef f():\n    N = 5\n    return N",
        "_N = 4\ndef f():\n    global _N\n    _N += 1\n    return _N",
        "_N = 2\n_M = [_N]\n_N = 3\ndef f(): return _M[0] + _N",
        "def f(): return floor(5.5)\nfrom math import floor",
        "def f(): return int(f'{_N}')\n_N = 5",
    ],
)
def test_what_only_looks_constant_or_unused_is_left_alone(source):
    assert load(trim(source, load(source))).f() == 5
