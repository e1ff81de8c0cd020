"""Puts pieces together as the source of one file."""

import ast
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from keyword import iskeyword
from textwrap import indent

from golf_tools.build.linker.homes import Homes
from golf_tools.build.linker.loader import package_of
from golf_tools.build.linker.pieces import Piece
from golf_tools.build.linker.syntax import load, replaced
from golf_tools.build.linker.writing import TEXTS, Links, is_kept_for_good, write

_SHORT_INDEXES = 127  # a module's first names take one byte each time they are used, the rest two
# A builtin is looked for among the globals first. MicroPython lets a dict fill right up, so in a
# root that search can try hundreds of entries before it fails. These are made globals, so that it
# succeeds, which saves an RP2040 about a sixth of the time of a move.
_BUSY_BUILTINS = ("bytearray", "bytes", "len", "max", "min", "range", "str", "super")


class File:
    """Some pieces as source, after the imports that they need."""

    def __init__(self, homes: Homes, pieces: Collection[Piece], *, is_root: bool) -> None:
        self._homes = homes
        self._graph = homes.graph
        self._spelling = homes.spelling
        self._pieces = pieces
        self._is_root = is_root
        self._needed: dict[str, None] = {}  # globals, in the order of their first use
        self._lines: list[str] = []
        self._texts: dict[str, int] = {}
        self.names: Counter[str] = Counter()
        for piece in self._graph.pieces:
            if piece not in pieces:
                continue
            if piece.is_class:
                self._add_class(piece)
            elif not piece.owner:
                self._lines.append(self._text(piece))
            elif self._is_without_its_class(piece):
                self._lines.append(self._text(piece, as_function=True))

    def bind_busy_builtins(self) -> None:
        used = {name for piece in self._pieces for name in piece.survey.plain_names}
        self._lines[:0] = [f"{name} = {name}" for name in _BUSY_BUILTINS if name in used]

    def begin_with(self, line: str) -> None:
        self._lines.insert(0, line)

    def _links(self, piece: Piece) -> Links:
        links = self._homes.links(piece, self._pieces, is_root=self._is_root)
        if self._is_root:
            return links
        own = sorted(filter(is_kept_for_good, piece.survey.loose_texts - self._homes.lasting_texts))
        places = {(text, self._texts.setdefault(text, len(self._texts))) for text in own}
        return links._replace(texts=frozenset(places))

    def _text(self, piece: Piece, *, as_function: bool = False) -> str:
        links = self._links(piece)
        loaded = dict(links.loads)
        used = [use.name for use in piece.survey.uses if not use.is_attribute]
        self._needed.update(dict.fromkeys(name for name in used if name not in loaded))
        if links.loader:
            self._needed[links.loader] = None
        if piece is self._homes.placement.main:
            piece = _freeing_before_the_loop(piece, self._homes.roots)
        written = write(piece, self._spelling, links, as_function=as_function)
        self.names.update(written.names)
        return written.text

    def _add_class(self, kind: Piece) -> None:
        members = self._graph.members[kind.names[0]]
        body = [self._text(member) for member in members if member in self._pieces]
        if self._spelling.hides_insides(kind):
            # The compiler starts each class with two entries that MicroPython itself never reads.
            body.insert(0, "del __module__, __qualname__")
        self._lines += [self._text(kind), indent("\n".join(body or ["pass"]), "    ")]

    def add_freeing(self, root: str) -> None:
        """Define the function that lets go of this root's start-up code, and then of itself.

        It assigns None, because `del` leaves a class's old entry where the collector sees it.
        """
        spelling = self._spelling
        methods = []
        names = [_freeing_name(root)]
        for piece in self._homes.placement.freed():
            if piece.owner and piece in self._pieces:
                methods.append(self._member(piece))
            elif not piece.owner:
                held = [
                    name for name in piece.names if piece in self._pieces or name in self._needed
                ]
                names += [spelling.globals[name] for name in held]
        if root == self._homes.roots[-1]:
            lower = self._homes.roots[:-1]
            self._lines += [f"from {each} import {_freeing_name(each)}" for each in lower]
            names += map(_freeing_name, lower)
        self._lines.append(f"def {_freeing_name(root)}():")
        self._lines.append(f"    global {', '.join(names)}")
        self._lines.append(f"    {' = '.join(methods + names)} = None")

    def give_methods_back(self) -> None:
        """Make each method that is here without its class a member of that class again."""
        spelling = self._spelling
        for piece in self._graph.pieces:
            if piece in self._pieces and self._is_without_its_class(piece):
                self._needed[piece.owner] = None
                function = spelling.as_function(piece)
                for decorator in reversed(piece.decorators):
                    function = f"{decorator}({function})"
                self._lines.append(f"{self._member(piece)} = {function}")

    def _is_without_its_class(self, piece: Piece) -> bool:
        return bool(piece.owner) and self._graph.globals[piece.owner] not in self._pieces

    def _member(self, method: Piece) -> str:
        name = self._spelling.attributes.get(method.short_name, method.short_name)
        return f"{self._spelling.globals[method.owner]}.{name}"

    def _imports(self) -> Iterable[str]:
        by_bundle: dict[str, list[str]] = {}
        for name in self._needed:
            piece = self._graph.globals[name]
            if not piece.module:
                yield write(piece, self._spelling, Links()).text
            elif piece not in self._pieces:
                spelt = self._spelling.globals[name]
                if piece not in self._homes.resident:
                    yield self._homes.import_line(name, spelt)
                    continue
                by_bundle.setdefault(self._homes.home(piece), []).append(spelt)
        yield from (f"from {home} import {', '.join(names)}" for home, names in by_bundle.items())

    def source(self, also_named: Iterable[str] = ()) -> str:
        first = []
        if len(self.names) > _SHORT_INDEXES:
            first = [name for name, _ in self.names.most_common(_SHORT_INDEXES)]
        first += [name for name in dict.fromkeys(also_named) if name not in self.names]
        texts = [f"{TEXTS} = {tuple(self._texts)!r}"] if self._texts else []
        return "\n".join([*_mention(first), *self._imports(), *texts, *self._lines, ""])


def _freeing_name(root: str) -> str:
    return "free_" + package_of(root)


def _freeing_before_the_loop(main: Piece, roots: list[str]) -> Piece:
    assert isinstance(main.node, ast.FunctionDef)
    *start, loop = main.node.body
    calls = [ast.Expr(ast.Call(load(_freeing_name(root)), [], [])) for root in roots]
    return replace(main, node=replaced(main.node, body=[*start, *calls, loop]))


def _mention(names: list[str]) -> list[str]:
    """A line that never runs, but has the compiler number these names before any others."""
    texts = [f"__name__.{n}" if n.isidentifier() and not iskeyword(n) else repr(n) for n in names]
    return [f"__name__ or [{', '.join(texts)}]"] if names else []
