"""Writes one piece as source, spelt as its bundle needs."""

import ast
from collections import Counter
from functools import cache
from typing import Any, NamedTuple

from golf_tools.build.linker.aliases import Spelling
from golf_tools.build.linker.pieces import Of, Piece, is_global, named_tuple_fields
from golf_tools.build.linker.syntax import Rewriter, assign, is_literal, load, replaced, text_of

_LONGEST_KEPT_TEXT = 10
# A global of a packed bundle: a tuple of the short texts that are to go with it.
TEXTS = "_bundle_texts"


def is_kept_for_good(text: str) -> bool:
    """MicroPython keeps a short text as it does a name, unless the text is in a literal tuple."""
    return len(text.encode()) <= _LONGEST_KEPT_TEXT


class Links(NamedTuple):
    """How a piece reaches what is not simply a global of its bundle."""

    loader: str = ""  # the global that loads a bundle
    loads: frozenset[tuple[str, int]] = frozenset()  # globals, each with its bundle's number
    moved: frozenset[tuple[tuple[str, Of], Piece]] = frozenset()  # methods that are functions now
    texts: frozenset[tuple[str, int]] = frozenset()  # short texts, each with its place in `TEXTS`


class Written(NamedTuple):
    text: str
    names: Counter[str]  # all that MicroPython will keep as names, and how often each is used


class _Writer(Rewriter):
    def __init__(self, piece: Piece, spelling: Spelling, links: Links) -> None:
        self._piece = piece
        self._spelling = spelling
        self._variables = spelling.variables(piece)
        self._loader = links.loader
        self._loads = dict(links.loads)
        self._moved = dict(links.moved)
        self._texts = dict(links.texts)
        self.names: Counter[str] = Counter()

    def _kept(self, name: str) -> str:
        self.names[name] += 1
        return name

    def spell(self, name: str) -> str:
        if is_global(name):
            return self._kept(self._spelling.globals[name])
        if name.startswith("."):
            return self._kept(self._spelling.attributes.get(name[1:], name[1:]))
        return self._variables.get(name, name)

    def _loading(self, bundle: int) -> ast.expr:
        return ast.Call(load(self.spell(self._loader)), [ast.Constant(bundle)], [])

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        if not isinstance(node.value, str) or not is_kept_for_good(node.value):
            return node
        if node.value in self._texts:
            return ast.Subscript(load(TEXTS), ast.Constant(self._texts[node.value]), ast.Load())
        self._kept(node.value)
        return node

    def visit_Tuple(self, node: ast.Tuple) -> Any:
        return node if is_literal(node) else self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> Any:
        if node.id in self._loads:
            bundle = self._loading(self._loads[node.id])
            return ast.Attribute(bundle, self.spell(node.id), ast.Load())
        return ast.Name(self.spell(node.id), node.ctx)

    def _moved_method(self, node: ast.expr) -> Piece | None:
        if not isinstance(node, ast.Attribute):
            return None
        return self._moved.get((node.attr, self._piece.looked_up_in(node.value)))

    def _call_as_function(self, method: Piece, arguments: list[Any], keywords: list[Any]) -> Any:
        function = load(self._kept(self._spelling.as_function(method)))
        return ast.Call(function, self.visit_all(arguments), self.visit_all(keywords))

    def visit_Attribute(self, node: ast.Attribute) -> Any:
        if getter := self._moved_method(node):
            return self._call_as_function(getter, [node.value], [])
        name = self._spelling.attribute(
            self._piece, node.attr, self._piece.looked_up_in(node.value)
        )
        return ast.Attribute(self.visit(node.value), self._kept(name), node.ctx)

    def visit_Call(self, node: ast.Call) -> Any:
        method = self._moved_method(node.func)
        if method and not method.decorators:
            assert isinstance(node.func, ast.Attribute)
            return self._call_as_function(method, [node.func.value, *node.args], node.keywords)
        call = self.generic_visit(node)
        if fields := named_tuple_fields(node):
            call.args[1] = ast.Constant(" ".join(self.spell("." + field) for field in fields))
        return call

    def visit_keyword(self, node: ast.keyword) -> Any:
        return ast.keyword(node.arg and self.spell("." + node.arg), self.visit(node.value))

    def visit_arg(self, node: ast.arg) -> Any:
        return replaced(node, arg=self._kept(self.spell(node.arg)))

    def visit_arguments(self, node: ast.arguments) -> Any:
        """A keyword-only argument's default takes a dict of its own. No call needs the `*`."""
        node = self.generic_visit(node)
        defaults = [default for default in node.kw_defaults if default]
        can_join = len(defaults) == len(node.kwonlyargs) and not node.vararg
        if can_join and self._spelling.hides_insides(self._piece):
            arguments = node.args + node.kwonlyargs
            defaults = node.defaults + defaults
            return replaced(node, args=arguments, defaults=defaults, kwonlyargs=[], kw_defaults=[])
        return node

    def _visit_named(self, node: ast.FunctionDef | ast.ClassDef | ast.ExceptHandler) -> Any:
        return replaced(self.generic_visit(node), name=node.name and self.spell(node.name))

    visit_ClassDef = visit_ExceptHandler = _visit_named

    def visit_FunctionDef(self, node: ast.FunctionDef) -> Any:
        """An inner function is only a local variable, but MicroPython keeps its name too."""
        function = self._visit_named(node)
        if node is not self._piece.node:
            self._kept(function.name)
        return function

    def visit_Nonlocal(self, node: ast.Nonlocal) -> Any:
        return ast.Nonlocal([self.spell(name) for name in node.names])

    def visit_alias(self, node: ast.alias) -> Any:
        local = self.spell(node.asname or node.name)
        return ast.alias(node.name, local if local != node.name else None)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> Any:
        """`a = b = load_bundle(...)`, `a = a.a` and `b = b.b`, which loads the bundle once."""
        if not is_global(node.names[0].name):
            return self.generic_visit(node)
        first: dict[int, list[str]] = {}
        then = []
        for alias in node.names:
            local = self.spell(alias.asname or "")
            value: ast.expr = load(self.spell(alias.name))
            if alias.name in self._loads:
                first.setdefault(self._loads[alias.name], []).append(local)
                value = ast.Attribute(load(local), self.spell(alias.name), ast.Load())
            then.append(assign(value, local))
        return [assign(self._loading(bundle), *names) for bundle, names in first.items()] + then


@cache
def write(piece: Piece, spelling: Spelling, links: Links, *, as_function: bool = False) -> Written:
    """A class gives only its first line."""
    writer = _Writer(piece, spelling, links)
    statements = writer.visit_all([piece.node])
    if as_function:
        name = spelling.as_function(piece)
        statements = [replaced(statements[0], name=name, decorator_list=[])]
    text = text_of(statements).strip()
    return Written(text.splitlines()[0] if piece.is_class else text, writer.names)
