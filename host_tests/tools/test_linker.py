"""The linker keeps a program's meaning, or refuses it. test_micropython.py runs the real result."""

import ast
import subprocess
import sys

import pytest

from golf_tools.build.linker import LinkError
from golf_tools.build.linker.aliases import choose_aliases, use_aliases
from golf_tools.build.linker.bundles import Bundles
from golf_tools.build.linker.program import Program
from support.on_micropython import write_files

CARDS = """
import sys
from typing import Any

LESS = -3
A, B = range(2)
NAMES = ("é", b"x") + (LESS * 2,)
ON_MICROPYTHON = int(sys.implementation.name == "micropython")
WORD = len(str(sys.maxsize))
HALF = 1 / 2

def twice(n: int) -> int:
    doubled = n << 1
    return doubled

SIX = twice(3)

def rank_of(card: Any) -> int:
    return card >> 2
"""


OTHER = """
seen = []
def g(): return max(1, 2)
def min(): pass
def note(f): seen.append(f)
"""


def link(main, **others):
    """Bundles' sources by name, for a package `p` whose root is `p.main`."""
    sources = {"p.__init__": "", "p.main": main, "p.cards": CARDS}
    sources |= {"p." + name.replace("_in_", "."): text for name, text in others.items()}
    bundles = Bundles(Program(sources), ["p.main"], [])
    return sources, {name: bundles.source(name) for name in bundles.members()}


def answer(folder, sources, interpreter=sys.executable):
    files = {name.replace(".", "/") + ".py": text.encode() for name, text in sources.items()}
    write_files(folder, {"p/__init__.py": b""} | files)
    command = [interpreter, "-c", "from p.main import f; print(f())"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    return done.stdout or done.stderr.splitlines()[-1]


@pytest.mark.parametrize(
    "main",
    [
        "from p.cards import LESS, B, NAMES, SIX\ndef f(): return LESS**2, B, NAMES[2], SIX.real",
        "from .cards import rank_of\ndef f(): return rank_of(9)",
        "from . import cards\ndef f(): return cards.rank_of(9), cards.LESS",
        "from p.cards import rank_of as r\ndef f(): return r(9)",
        "from p.cards import HALF, WORD\ndef f(): return HALF, WORD",
        "def f():\n from .cards import rank_of, SIX\n return rank_of(SIX)",
        "def f(): return floor(5.5)\nfrom math import floor",
        "def f(): return f'{{{_N!r:>{_N}}}} {\"-\" if _N else 0}'\n_N = 5",
        "from p.cards import rank_of\nclass C:\n rank_of = rank_of\ndef f(): return C.rank_of(9)",
        "def f():\n assert [], 'no'",
        "SEEN = []\ndef f():\n SEEN.append(1)\n return SEEN",
    ],
)
def test_a_linked_program_gives_the_same_answer(tmp_path, main):
    sources, bundles = link(main)
    expected = answer(tmp_path / "source", sources)
    assert answer(tmp_path / "linked", bundles) == expected and "Import" not in expected


def test_a_value_that_depends_on_the_interpreter_is_left_for_the_interpreter(tmp_path, interpreter):
    main = "from p.cards import ON_MICROPYTHON\nALSO = ON_MICROPYTHON + 1\ndef f(): return ALSO"
    bundles = link(main)[1]
    assert (answer(tmp_path, bundles), answer(tmp_path, bundles, interpreter)) == ("1\n", "2\n")


def test_constants_annotations_and_their_imports_take_no_room():
    main = "from p.cards import SIX, rank_of\nfrom typing import Any\ndef f(x: Any): return SIX"
    assert link(main)[1]["p.main"].endswith("\ndef f(x):\n    return 6\n")


def test_micropythons_own_const_does_not_reach_other_modules(tmp_path, interpreter):
    main = "from micropython import const\nfrom p.b import h\nN = const(3)\ndef f(): return h(5), N"
    assert answer(tmp_path, link(main, b="def h(N): return N")[1], interpreter) == "(5, 3)\n"


def test_a_swap_stays_in_the_form_for_which_micropython_makes_no_tuple():
    assert "    a, b = b, a\n" in link("def f(a, b):\n a, b = b, a")[1]["p.main"]


def test_a_name_that_a_package_makes_on_demand_is_left_for_it_to_make():
    package = "def __getattr__(name):\n    from p.late import Late\n    return Late\n"
    sources = {"p.__init__": package, "p.late": "class Late: pass"}
    bundles = Bundles(Program(sources), ["p"], [])
    assert "from p import Late" in bundles.relocate(ast.parse("from p import Late"))
    assert "class Late" not in bundles.source("p") and "class Late" in bundles.source("p.late")


def test_a_module_joins_the_one_bundle_that_needs_it_and_a_shared_one_stands_alone():
    bundles = link(
        "from p.cards import rank_of\n"
        "def f():\n from p.one import g\n from p.two import h\n rank_of",
        one="from p.own import x\nfrom p.deep.shared import y\ndef g(): return x, y",
        two="from p.deep.shared import y\ndef h(): return y",
        own="x = []",
        deep_in_shared="y = []",
    )[1]
    assert set(bundles) == {"p.main", "p.one", "p.two", "p.shared"}
    assert "x = []" in bundles["p.one"] and "def rank_of" in bundles["p.main"]


@pytest.mark.parametrize(
    ("main", "cause"),
    [
        ("N = 1\ndef f(N=5): return N", "N is also the name of a variable"),
        ("N = 1\ndef f():\n N = 5\n return N", "N is also the name of a variable"),
        ("n = [4]\ndef f():\n global n\n n = 5", "may not be rebound"),
        ("_N = 2\n_M = [_N]\n_N = 3", "line 3: _N is bound twice"),
        ("from p import cards\ndef f(): cards.SIX = 7", "changed from outside"),
        ("from p import cards\ndef f(): return getattr(cards, 'SIX')", "used as a value"),
        ("from p import cards\ndef f(rank_of): return cards.rank_of(1)", "another meaning"),
        ("from p.cards import rank_of\ndef twice(): return rank_of", "twice would have two"),
        ("from p.other import g\ndef max(): return g", "max would have two meanings"),
        ("from p import other\ndef f(): return other.min(), min(1, 2)", "min has another meaning"),
        ("from micropython import const\nn = const(3)", "takes a plain number"),
        ("from p.cards import NAMES\ndef f(x): return x is NAMES", "by value"),
        ("from p.other import seen\nx = seen.append(1)", "may change p.other.seen"),
        ("from p.other import note\n@note\ndef f(): pass", "may change p.other.seen"),
        ("from p.noisy import X", "print may not be called"),
        ("from p import noisy", "print may not be called"),
        ("from p.cards import *", "in place of"),
        ("from p.cards import SEVEN", "has no SEVEN"),
        ("import p.cards", "from ... import"),
        ("def f(): return globals()", "globals would mean something else"),
        ("if len(''): X = 1", "may only import, define and assign"),
        ("print('loaded')", "may only import, define and assign"),
        ("from p.loop import g\ndef f(): return g", "cycle of imports"),
    ],
)
def test_what_might_change_its_meaning_is_refused(main, cause):
    with pytest.raises(LinkError, match=cause):
        link(
            main, other=OTHER, noisy="X = 1\ny = print()", loop="from p.main import f\ndef g(): f()"
        )


FAMILY = """
class Base:
    def __init__(self, first):
        self._mine, self._peeked, self._named = first, 2, 3

    def _method(self, number, scale=1):
        return (lambda _0, other: number * scale + _0 + other)(self._mine, other=self._peeked)

class Child(Base):
    def __init__(self, first):
        super().__init__(first)
        self._more = [first for first in range(first)]

    def total(self, number):
        def add(more):
            nonlocal number
            number += more
        add(len(self._more) + self._mine)
        return self._method(number, scale=10)

def f():
    child = Child(5)
    return child.total(100), child._peeked, getattr(child, "_named")
"""


def test_shortened_names_mean_the_same(tmp_path, interpreter):
    bundles = Bundles(Program({"p.__init__": "", "p.main": FAMILY}), ["p.main"], [])
    bundles.shorten()
    source = bundles.source("p.main")
    assert not any(name in source for name in ("_mine", "_more", "first"))
    assert answer(tmp_path, {"p.main": source}, interpreter) == "(1107, 2, 3)\n"


def test_private_tables_of_one_name_are_shortened_apart_and_no_argument_hides_one(
    tmp_path, interpreter
):
    other = "_TABLE = [1]\n_SHARED = [20]\ndef g(n): return _TABLE[0] + n"
    main = "from p.other import g, _SHARED\n_TABLE = [300]\n"
    main += "def h(a, b): return _TABLE[0] + a + b\ndef f(): return h(g(4000), _SHARED[0])"
    bundles = Bundles(Program({"p.__init__": "", "p.main": main, "p.other": other}), ["p.main"], [])
    bundles.shorten()
    source = bundles.source("p.main")
    assert "_TABLE" not in source and answer(tmp_path, {"p.main": source}, interpreter) == "4321\n"


def test_a_public_module_keeps_the_arguments_that_outsiders_can_name():
    bundles = Bundles(Program({"p.__init__": "", "p.main": FAMILY}), ["p.main"], [])
    bundles.shorten(["p.main"])
    source = bundles.source("p.main")
    assert "__init__(self, first)" in source and "total(self, number)" in source
    assert "_method(self, _1, scale=1)" in source


def test_two_classes_of_one_name_are_not_shortened():
    sources = {"p.__init__": "", "p.main": "class A: pass", "p.other": "class A: pass"}
    with pytest.raises(LinkError, match="A needs a name of its own"):
        Bundles(Program(sources), ["p.main"], ["p.other"]).shorten()


OPTIONAL = """
def f():
    try:
        from p.other import g
    except ImportError:
        return "left out"
    return g()
"""


def test_a_module_is_left_out_with_all_that_only_it_needs(tmp_path, interpreter):
    other = "from p.deep import h\ndef g(): return h()"
    sources = {"p.__init__": "", "p.main": OPTIONAL, "p.other": other, "p.deep": "def h(): pass"}
    bundles = Bundles(Program(sources), ["p.main"], [], absent=["p.other"])
    assert bundles.members() == {"p.main": ["p.load_bundle", "p.main"]}
    assert "left out" in answer(tmp_path, {"p.main": bundles.source("p.main")}, interpreter)
    sources["p.other"] += "\nx = h"
    with pytest.raises(LinkError, match="p.deep cannot be left out: p.other needs it"):
        Bundles(Program(sources), ["p.main"], [], absent=["p.deep"])


ALIASED = """
from collections import namedtuple
Pair = namedtuple("Pair", "first_field second_field")
class Counter:
    def __init__(self, start_from):
        self.start_from = self.by_text = self.first_field = self.outside = self.acos = start_from
    def add_together(self, other):
        def inner():
            nonlocal add_together
            add_together += 1
        add_together = self.start_from + other
        inner()
        return add_together
def f():
    counter = Counter(start_from=1)
    return counter.add_together(Pair(2, 3).first_field), getattr(counter, "by_text")
"""


def test_aliases_mean_the_same_and_spare_what_is_kept_or_looked_up_by_text(tmp_path, interpreter):
    spare = ["acos", "asin", "atan", "cosh", "sinh"]
    aliases = choose_aliases(ast.parse(ALIASED), spare, ["f", "outside"])
    assert aliases == {"add_together": "asin", "start_from": "atan", "inner": "cosh"}
    source = use_aliases(ALIASED, aliases)
    assert not any(name in source for name in aliases)
    assert answer(tmp_path, {"p.main": source}, interpreter) == "(4, 1)\n"


def test_a_script_gets_the_aliases_and_may_not_use_one_beside_its_name():
    assert use_aliases("getattr(x, 'rows').rows", {"rows": "asin"}) == "getattr(x, 'asin').asin"
    with pytest.raises(LinkError, match="asin cannot be used beside rows"):
        use_aliases("x.rows = x.asin", {"rows": "asin"})


SCREENS = {
    "p.__init__": "",
    "p.base": "class Base:\n def name(self): return 'base'",
    "p.menu": "from p.base import Base\nfrom p.rules import Rules\n"
    "class Menu(Base):\n def rows(self): return [lambda: Rules]",
    "p.rules": "class Rules: pass\nSEEN = []\nPAGES = 3",
    "p.gone": "class Gone: pass",
}


def link_screens(main):
    program = Program(SCREENS | {"p.main": main})
    bundles = Bundles(
        program, ["p.main"], [], absent=["p.gone"], on_use=["p.base", "p.menu", "p.rules"]
    )
    bundles.shorten()
    return {name: bundles.source(name) for name in bundles.members()}


def test_a_module_loads_on_use_and_nothing_keeps_it(tmp_path, interpreter):
    main = """
import sys
from p.menu import Menu
from p.rules import PAGES
def f():
    menu = Menu()
    from p.rules import Rules
    loaded = [name for name in sys.modules if name[:2] == "p."]
    return menu.name(), menu.rows()[0]().__name__, PAGES, loaded, hasattr(sys.modules["p"], "menu")
"""
    bundles = link_screens(main)
    assert "class Menu" not in bundles["p.main"] and "import Rules" not in bundles["p.menu"]
    assert answer(tmp_path, bundles, interpreter) == "('base', 'Rules', 3, ['p.main'], False)\n"


def test_a_use_of_an_absent_module_raises_import_error(tmp_path, interpreter):
    bundles = link_screens("from p.gone import Gone\ndef f(): return Gone()")
    assert "ImportError" in answer(tmp_path, bundles, interpreter)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("KINDS = [Rules]", "only inside a function"),
        ("def f(kind=Rules): pass", "only inside a function"),
        ("def f(x): return x is Rules", "cannot be compared"),
        ("def f(x): return type(x) in (int, Rules)", "cannot be compared"),
        ("def f(x): return isinstance(x, (int, Rules))", "cannot be compared"),
        ("def f(x):\n try: x()\n except Rules: pass", "cannot be compared"),
        ("def f(x):\n from p.menu import Menu\n return x == Menu", "cannot be compared"),
        ("def f(): SEEN.append(1)", "change to SEEN is lost"),
        ("def f(): Rules.count = 1", "change to Rules is lost"),
    ],
)
def test_what_would_notice_a_second_load_is_refused(code, cause):
    with pytest.raises(LinkError, match=cause):
        link_screens("from p.rules import Rules, SEEN\n" + code)
