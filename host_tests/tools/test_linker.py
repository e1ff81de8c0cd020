"""The linker keeps a program's meaning, or refuses it.

test_linker_placement.py and test_linker_aliases.py have its ways of saving heap, and the tests in
micropython/ run the firmware's own build.
"""

import pytest

from golf_tools.build.linker import LinkError
from golf_tools.build.linker.link import Linker
from golf_tools.build.linker.policy import Policy
from support.linking import ROM, answer, compiled_answer, link, linker_of, sources_of

CARDS = """
import sys
TYPE_CHECKING = False
if TYPE_CHECKING:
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

def rank_of(card: "Any") -> int:
    return card >> 2
"""


OTHER = """
seen = []
def g(): return max(1, 2)
def min(): pass
def note(f): seen.append(f)
"""
OTHERS = {"cards": CARDS, "other": OTHER}


@pytest.mark.parametrize("rom", [None, ROM], ids=["real names", "aliases"])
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
        # A variable may hide a constant or a global, and two modules may use one name.
        "N = 1\ndef f(N=5): return N, [N for N in range(N)], (lambda N=N + 1: N)()",
        "N = 3\ndef f(): return [N for N in range(N)], N, [(M := n) for n in (1, 2)], M\nM = 9",
        "from p import cards\ndef f(rank_of=20): return cards.rank_of(rank_of)",
        "from p.cards import twice as g\ndef twice(): return g(4)\ndef f(): return twice()",
        "from p.other import g\ndef max(): return g()\ndef f(): return max()",
        "from p import other\ndef f(): return other.min(), min(1, 2)",
        "def f():\n try: 1 / 0\n except ArithmeticError as f: return bool(f)",
        "class C:\n def a(self): return 1\n b = a\ndef f(): return C().b()",
    ],
)
def test_a_linked_program_gives_the_same_answer(tmp_path, main, rom):
    expected = answer(tmp_path / "source", sources_of(main, OTHERS))
    assert "Error" not in expected or "assert" in main
    assert answer(tmp_path / "linked", link(main, OTHERS, rom=rom)) == expected


def test_a_value_that_depends_on_the_interpreter_is_left_for_the_interpreter(tmp_path, interpreter):
    main = "from p.cards import ON_MICROPYTHON\nALSO = ON_MICROPYTHON + 1\ndef f(): return ALSO"
    bundles = link(main, OTHERS)
    assert (answer(tmp_path, bundles), answer(tmp_path, bundles, interpreter)) == ("1", "2")


def test_constants_annotations_and_their_imports_take_no_room():
    main = "from p.cards import SIX, rank_of\nfrom typing import Any\ndef f(x: Any): return SIX"
    source = link(main, OTHERS)["p.main"]
    assert "def f(x):\n    return 6\n" in source
    assert "rank_of" not in source and "typing" not in source


def test_a_busy_builtin_is_found_among_a_roots_globals_if_the_root_uses_it(tmp_path, interpreter):
    script = "import p.main as m; print(m.f(), m.len is len, hasattr(m, 'max'))"
    sources = link("def f(): return len(range(2))")
    assert answer(tmp_path, sources, interpreter, script) == "2 True False"


def test_micropythons_own_const_does_not_reach_other_modules(tmp_path, interpreter):
    main = "from micropython import const\nfrom p.b import h\nN = const(3)\ndef f(): return h(5), N"
    assert answer(tmp_path, link(main, {"b": "def h(N): return N"}), interpreter) == "(5, 3)"


def test_a_swap_stays_in_the_form_for_which_micropython_makes_no_tuple():
    assert "    a, b = b, a\n" in link("def f(a, b):\n a, b = b, a")["p.main"]


def test_what_a_package_makes_on_demand_loads_once_and_only_then(tmp_path, interpreter):
    package = "def __getattr__(name):\n    from p.late import Late\n    return Late\n"
    policy = Policy(["p"], ["p:__getattr__", "p.late:Late"], on_use=["p.late"])
    linker = Linker({"p.__init__": package, "p.late": "class Late: pass"}, policy, ROM)
    bundles = linker.link()
    assert "class Late" not in bundles.sources["p"]
    script = linker.adapt("from p import Late, Late as Again\nprint(Late is Again)", bundles)
    assert compiled_answer(tmp_path, bundles, interpreter, script) == "True"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("n = [4]\ndef g():\n global n\n n = 5", "may not be rebound"),
        ("_N = 2\n_M = [_N]\n_N = 3", "line 3: _N is bound twice"),
        ("class C:\n a = 1\n def a(self): pass", "line 3: a is bound twice"),
        ("from p import cards\ndef g(): cards.SIX = 7", "changed from outside"),
        ("from p import cards\ndef g(): return getattr(cards, 'SIX')", "used as a value"),
        ("def g(x, name): return getattr(x, name)", "spell out the name"),
        ("from micropython import const\nn = const(3)", "takes a plain number"),
        ("from p.cards import NAMES\ndef g(x): return x is NAMES", "by value"),
        ("from p.other import seen\nx = seen.append(1)", "may change p.other.seen"),
        ("from p.other import note\n@note\ndef g(): pass", "may change p.other.seen"),
        ("y = print()", "print may not be called"),
        ("from p.cards import *", "in place of"),
        ("from p.cards import SEVEN", "has no SEVEN"),
        ("import p.cards", "from ... import"),
        ("def g(): return globals()", "globals would mean something else"),
        ("if len(''): X = 1", "may only import, define and assign"),
        ("print('loaded')", "may only import, define and assign"),
        ("class C:\n for n in (): pass", "may only define and assign"),
        ("class C(int, str): pass", "one base at most"),
        ("def g():\n class C: pass", "a nested class"),
        ("class C:\n def a(self): return lambda self: 1", "self has another meaning"),
        ("from collections import namedtuple\nT = namedtuple('T', ['a'])", "one plain text"),
        ("from p.main import f as g", "cycle of imports"),
    ],
)
def test_what_might_change_its_meaning_is_refused(code, cause):
    with pytest.raises(LinkError, match=cause):
        link(code + "\ndef f(): pass", OTHERS)


def test_a_public_name_is_never_changed_to_make_way():
    with pytest.raises(LinkError, match="max is public, and has another meaning"):
        link("from p.other import g\ndef max(): return g()", OTHERS, public=["p.main:max"])


SCHEMES = """
class Controls:
    def __init__(self, scheme):
        self.scheme = scheme
    def corners(self):
        return "by corners"
    def label(self):
        if self.scheme == "corners" or not self.scheme:
            return self.corners()
        if self.scheme in ("stick", "five") and self.scheme != "five":
            return "by stick" if self.scheme else self.corners()
        return "by neither"
def f(scheme="stick"):
    return Controls(scheme).label()
"""


def test_a_fact_drops_the_branches_that_it_rules_out_and_all_that_only_they_use(tmp_path):
    bundles = linker_of(SCHEMES).link(scheme="stick").sources
    assert answer(tmp_path, bundles) == "by stick"
    assert "corners" not in bundles["p.main"] and "neither" not in bundles["p.main"]


def test_a_board_checks_a_fact_as_it_is_set(tmp_path):
    assert answer(tmp_path, linker_of(SCHEMES).link(scheme="five").sources) == "ValueError: scheme"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("def g(controls): controls.scheme = 'five'", "set in just one place"),
        ("def g(c):\n if c.scheme == 'five': yield", "g would no longer be a generator"),
    ],
)
def test_a_fact_that_could_change_the_meaning_is_refused(code, cause):
    with pytest.raises(LinkError, match=cause):
        linker_of(SCHEMES + code).link(scheme="stick")


@pytest.mark.parametrize(
    "main",
    ["from p.gone import g\ndef f(): return g()", "def f():\n from p.gone import g\n return g()"],
)
def test_a_module_is_left_out_with_all_that_only_it_needs(tmp_path, interpreter, main):
    others = {"gone": "from p.deep import h\ndef g(): return h()", "deep": "def h(): return 'deep'"}
    bundles = linker_of(main, others).link(absent=["p.gone"]).sources
    assert "deep" not in bundles["p.main"]
    assert answer(tmp_path, bundles, interpreter).startswith("ImportError")


def test_a_module_that_loading_needs_cannot_be_left_out():
    linker = linker_of("from p.gone import g\ndef f(then=g): pass", {"gone": "def g(): pass"})
    with pytest.raises(LinkError, match="g cannot be left out"):
        linker.link(absent=["p.gone"])
