"""Only what the loop can run stays loaded. The rest is dropped, freed, or loaded on use."""

import pytest

from golf_tools.build import linking
from golf_tools.build.linker import LinkError
from golf_tools.web import firmware
from support.boards import BOARDS
from support.linking import ROM, answer, compiled_answer, link, linker_of

UNUSED = """
def unused_function(): pass
class Unused:
    def used_method(self): return "of an unused class"
class Used:
    def __len__(self): return 3
    def used_method(self): return self._own()
    def _own(self): return len(self)
    def unused_method(self): return unused_function()
class Stranger:
    def _own(self): return "of another family"
def f(): return Used().used_method(), bool(Stranger())
"""


def test_what_nothing_can_reach_is_dropped(tmp_path):
    bundles = link(UNUSED)
    assert "nused" not in bundles["p.main"] and "another family" not in bundles["p.main"]
    assert answer(tmp_path, bundles) == "(3, True)"


def test_a_script_brings_back_what_only_it_uses(tmp_path, interpreter):
    linker = linker_of(UNUSED, rom=ROM)
    script = (
        "from p.main import Unused, Used\nprint(Unused().used_method(), Used().unused_method())"
    )
    script = linker.adapt(script, bundles := linker.link())
    assert answer(tmp_path, bundles.sources, interpreter, script) == "of an unused class None"


STARTING = """
def only_at_start(): return 1
def by_a_closure(): return 2
def by_a_generator(): return 3
def handed_on(): return 4
def in_the_loop(): return 5
def numbers():
    yield by_a_generator()
class Made:
    def __init__(self): self.at = only_at_start()
    def set_up(self): self.calls = [lambda: by_a_closure(), handed_on, self.bound]
    def bound(self): return 6
class MadeAgain:
    def __init__(self): self.at = 7
def loop(made, later):
    return made.at, [call() for call in made.calls], list(later), in_the_loop(), MadeAgain().at
def f():
    made = Made()
    made.set_up()
    MadeAgain()
    later = numbers()
    return loop(made, later)
"""
FREED = """
import p.main as main
kind = main.Made
result = main.f()
freed = [n for owner in (main, kind) for n, value in owner.__dict__.items() if value is None]
print(result, *sorted(name for name in freed if not name.startswith("free_")))
"""


def test_what_only_starts_up_is_freed_but_not_what_it_leaves_behind(tmp_path, interpreter):
    bundles = link(STARTING, public=[], main="p.main:f")
    printed = answer(tmp_path, bundles, interpreter, FREED)
    assert printed == "(1, [2, 4, 6], [3], 5, 7) Made __init__ numbers only_at_start set_up"


SCREENS = {
    "base": "class Base:\n def name(self): return 'base'",
    "menu": "from p.base import Base\nfrom p.rules import Rules\n"
    "class Menu(Base):\n def rows(self): return [lambda: Rules]",
    "rules": "class Rules: pass\nSEEN = []\nPAGES = 3",
}
ON_USE = ["p.base", "p.menu", "p.rules"]


def test_a_module_loads_on_use_and_nothing_keeps_it(tmp_path, interpreter):
    main = """
import sys
from p.menu import Menu
from p.rules import PAGES
def f():
    menu = Menu()
    from p.rules import Rules
    loaded = [name for name in sys.modules if name != "__main__"]
    return menu.name(), menu.rows()[0]().__name__, PAGES, sorted(loaded), sys.path[0]
"""
    bundles = linker_of(main, SCREENS, on_use=ON_USE).link()
    assert "class Menu" not in bundles.sources["p.main"]
    assert "class Rules" not in bundles.sources["p.menu"]
    printed = compiled_answer(tmp_path, bundles, interpreter)
    assert printed == "('base', 'Rules', 3, ['p', 'p.main'], '')"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("KINDS = [Rules]\ndef f(): return KINDS", "only inside a function"),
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
        link("from p.rules import Rules, SEEN\n" + code, SCREENS, on_use=ON_USE)


def test_a_bundle_in_the_pack_finds_data_beside_its_root(tmp_path, interpreter):
    main = "from p.data import where\ndef f(): return where()"
    bundles = linker_of(main, {"data": "def where(): return __file__"}, on_use=["p.data"]).link()
    assert compiled_answer(tmp_path, bundles, interpreter) == "p/main.mpy"


PLAYER = """
SEEN = []
def helper(): return "moved function"
class Kept: pass
class Player:
    def __init__(self): self._score = 2
    def erase(self, by=1): return "moved method", self._score * by
    @property
    def title(self): return "moved property"
    def handed_on(self): return "as a value"
    def shared(self): return "in two classes"
    def count(self): return "like a list's"
    def foreign(self): return "like an outsider's"
class Other:
    def shared(self): return 0
"""
RECORDS = """
from p.player import SEEN, Kept, Other, helper
def records(player):
    later = player.handed_on
    moved = helper(), player.erase(by=3), player.title
    stays = later(), player.shared(), Other().shared(), player.count(), [1].count(1)
    stays += (player.foreign(),)
    return moved, stays, Kept, SEEN
"""
OPENS_RECORDS = """
from p.player import Player
from p.records import records
def f():
    first, second = records(Player()), records(Player())
    return first[:2], first[2] is second[2], first[3] is second[3]
"""


def test_a_function_moves_to_the_bundle_that_uses_it_if_each_use_is_certain(tmp_path, interpreter):
    others = {"player": PLAYER, "records": RECORDS}
    linked = linker_of(
        OPENS_RECORDS, others, rom=ROM, on_use=["p.records"], foreign_methods=["foreign"]
    ).link()
    bundles = linked.sources
    assert "moved" not in bundles["p.main"] and bundles["p.records"].count("'moved ") == 3
    for text in ("as a value", "in two classes", "like a list's", "like an outsider's"):
        assert text in bundles["p.main"]
    moved = ("moved function", ("moved method", 6), "moved property")
    stays = ("as a value", "in two classes", 0, "like a list's", 1, "like an outsider's")
    assert compiled_answer(tmp_path, linked, interpreter) == str(((moved, stays), True, True))


@pytest.mark.parametrize(("users", "stays"), [(3, False), (4, True)])
def test_a_function_that_many_bundles_use_stays_loaded(users, stays):
    screen = "from p.main import helper\ndef show(): return helper()"
    others = {f"screen{n}": screen for n in range(users)}
    main = "def helper(): pass\ndef f():\n"
    main += "".join(f" from p.{name} import show\n show()\n" for name in others)
    bundles = link(main, others, on_use=["p." + name for name in others])
    assert ("def helper" in bundles["p.main"]) == stays
    assert ("def helper" in bundles["p.screen0"]) != stays


FLOW = """
def only_for_the_flow(): return "dealt by the flow"
class Flow:
    def __init__(self): self._games = 0
    def new_game(self, *, times=1):
        self._games += times
        return self._deal(), self._deal
    def _deal(self): return only_for_the_flow(), self._games
def f():
    flow = Flow()
    result, later = flow.new_game(times=2)
    flow.new_game()
    return result, later()
"""


@pytest.mark.parametrize("name", ["p.main:Flow", "p.main:Flow._deal"])
def test_a_method_can_load_on_call_with_all_that_only_it_needs(tmp_path, interpreter, name):
    bundles = linker_of(FLOW, rom=ROM, on_call=[name]).link()
    assert "by the flow" not in bundles.sources["p.main"]
    printed = compiled_answer(tmp_path, bundles, interpreter)
    assert printed == str((("dealt by the flow", 2), ("dealt by the flow", 3)))


def test_a_method_that_is_overridden_or_missing_cannot_load_on_call():
    with pytest.raises(LinkError, match="may not be overridden"):
        link(FLOW + "class Other(Flow):\n    def _deal(self): pass", on_call=["p.main:Flow"])
    with pytest.raises(LinkError, match="no plain method"):
        link(FLOW, on_call=["p.main:Flow.old_game"])


@pytest.mark.parametrize("board", ["picocalc", "waveshare-touch-2.8"])
def test_only_the_browser_has_the_descriptions_for_a_screen_reader(board):
    def descriptions(bundles):
        modules = ("table.spoken", "text.card_names", "ui.description")
        return {
            piece.short_name
            for pieces in bundles.contents.values()
            for piece in pieces
            if piece.module.endswith(modules)
            or (
                piece.owner.endswith("Screen") and piece.short_name in ("describe", "game_to_share")
            )
        }

    assert descriptions(linking.bundles(BOARDS[board])) == set()
    assert descriptions(firmware.bundles()) >= {
        "describe",
        "game_to_share",
        "Description",
        "position",
    }
