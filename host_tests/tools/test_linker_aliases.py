"""Aliases take no heap, and change no meaning."""

import subprocess

import pytest

from golf_firmware.gfx.layout import Layout
from golf_tools.build.checksums import ASSETS
from golf_tools.build.compiling import code_files
from golf_tools.build.layout_keys import keys_in, with_aliases
from golf_tools.build.linker import LinkError
from support.linking import ROM, answer, link, linker_of
from support.on_micropython import write_files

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


ALIASED = """
from collections import namedtuple
Pair = namedtuple("Pair", "first_field second_field")
class Broken(ValueError): pass
class Counter:
    def __init__(self, start_from):
        self.start_from = self.by_text = start_from
        setattr(self, "".join(["from", "_data"]), 7)
    def add_together(self, other, *, times=1):
        def inner():
            nonlocal other
            other += 1
        inner()
        return (self.start_from + other) * times + self.from_data
def helper_function():
    return dict(by_keyword=1), Broken
def f():
    counter = Counter(start_from=1)
    total = counter.add_together(Pair(2, second_field=3).first_field, times=10)
    return total, getattr(counter, "by_text"), helper_function()[0]
"""


def test_private_attributes_and_arguments_lose_their_names(tmp_path, interpreter):
    bundles = link(FAMILY, rom=ROM)
    assert not any(name in bundles["p.main"] for name in ("_mine", "_more", "number", "_peeked"))
    assert answer(tmp_path, bundles, interpreter) == "(1107, 2, 3)"


def test_aliases_spare_only_what_is_looked_up_by_text_or_read_in_an_error(tmp_path, interpreter):
    bundles = link(ALIASED.replace('"".join(["from", "_data"])', '"from_data"'), rom=ROM)
    gone = ("Counter", "start_from", "add_together", "times", "_field", "helper_function")
    assert not any(name in bundles["p.main"] for name in gone)
    assert "class Broken" in bundles["p.main"]
    assert answer(tmp_path, bundles, interpreter) == "(47, 1, {'by_keyword': 1})"


def test_an_attribute_that_data_sets_has_an_alias_only_if_the_linker_is_told_of_it():
    assert "from_data" not in linker_of(ALIASED, rom=ROM).spelling.attributes
    assert "from_data" in linker_of(ALIASED, rom=ROM, data_names=["from_data"]).spelling.attributes


def test_no_two_functions_share_an_alias_even_when_the_names_in_rom_run_out(tmp_path, interpreter):
    main = "".join(f"def add_{n}(x): return add_{n + 1}(x + {n})\n" for n in range(30))
    main += (
        "class Box:\n def __init__(self): self.inside = 5\n def take(self): return self.inside\n"
    )
    main += "def add_30(x): return x + Box().take()\ndef f(): return add_0(0)"
    linker = linker_of(main, rom=ROM)
    functions = [function for function, *_ in linker.spelling.real_names.values()]
    assert {"take", *(f"add_{n}" for n in range(31))} <= set(functions)
    assert answer(tmp_path, linker.link().sources, interpreter) == str(sum(range(30)) + 5)


def test_a_class_shares_the_alias_of_a_method_that_cannot_become_a_function(tmp_path, interpreter):
    main = "class Left:\n def side(self): return Right\n"
    main += "class Right:\n def side(self): return 7\n"
    linker = linker_of(main + "def f(): return Left().side()().side()", rom=ROM)
    alias = linker.spelling.attributes["side"]
    assert linker.spelling.real_names[alias] in (
        ["side", "side", kind] for kind in ("Left", "Right")
    )
    assert answer(tmp_path, linker.link().sources, interpreter) == "7"


def test_a_public_class_keeps_all_that_outsiders_can_name():
    source = link(FAMILY, rom=ROM, public=["p.main:Child"])["p.main"]
    assert "class Child" in source and "class Base" not in source and "_method" not in source
    assert "__init__(self, first)" in source and "total(self, number)" in source


def test_a_short_text_goes_with_the_bundle_that_alone_has_it(tmp_path, interpreter):
    main = "from p.menu import rows\ndef f(): return rows(), rows()[0] == 'Shared'"
    menu = "def rows(): return ['Shared', 'Help', {'Help': 1}['He' + 'lp'], ('Rules', 2)]"
    bundles = linker_of(main, {"menu": menu}, rom=ROM, on_use=["p.menu"]).link()
    script = """
import micropython
from p.main import f
print(f())
micropython.qstr_info(1)
"""
    write_files(tmp_path, code_files(bundles, None) | {"p/__init__.py": b""})
    printed = subprocess.check_output([interpreter, "-c", script], cwd=tmp_path, text=True)
    assert "(['Shared', 'Help', 1, ('Rules', 2)], True)" in printed
    assert "Q(Shared)" in printed and "Q(Help)" not in printed and "Q(Rules)" not in printed


def test_a_keyword_only_default_takes_no_dict_and_a_class_no_labels(tmp_path, interpreter):
    main = "class C: pass\ndef g(a, *, flag=2): return a * flag\n"
    bundles = link(main + "def f(): return g(3), g(3, flag=4), hasattr(C, '__module__')", rom=ROM)
    assert ", *," not in bundles["p.main"]
    assert answer(tmp_path, bundles, interpreter) == "(6, 12, False)"


def test_code_that_would_see_an_alias_is_refused():
    with pytest.raises(LinkError, match="__name__ would show aliases"):
        link("def f(x): return type(x).__name__", rom=ROM)


SCRIPT = """
from p.main import Counter, helper_function as helper
def look(thing, name):
    return getattr(thing, name)
print(look(Counter(start_from=4), "start_from"), Counter(5).start_from, helper()[0])
"""


def test_a_script_gets_the_aliases(tmp_path, interpreter):
    linker = linker_of(ALIASED, rom=ROM)
    script = linker.adapt(SCRIPT, bundles := linker.link())
    assert answer(tmp_path, bundles.sources, interpreter, script) == "4 5 {'by_keyword': 1}"


def test_a_script_may_not_use_an_alias_beside_its_name():
    linker = linker_of(ALIASED, rom=ROM)
    alias = linker.spelling.attributes["start_from"]
    with pytest.raises(LinkError, match=f"{alias} cannot be used beside start_from"):
        linker.adapt(f"x.start_from = x.{alias}", linker.link())


def test_a_layout_with_aliases_has_the_same_places_art_and_texts(tmp_path):
    texts = (ASSETS / "texts-320x240.bin").read_bytes()
    aliases = {key: key + "_alias" for key in keys_in(texts)}
    (tmp_path / "texts.bin").write_bytes(with_aliases(texts, aliases))
    plain, aliased = Layout(320, 240), Layout(320, 240)
    aliased._texts = str(tmp_path / "texts.bin")
    for section in ("page", "table", "result", "celebration"):
        expected = {aliases[key]: value for key, value in vars(plain.spots(section)).items()}
        assert vars(aliased.spots(section)) == expected != {}
    assert aliased.lines("scoring") == plain.lines("scoring")
