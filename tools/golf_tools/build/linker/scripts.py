"""Adapts a script to a linked program, so that tests and benchmarks run on the real bundles.

A script may use functions and methods that the program has dropped, or moved into other bundles.
It then begins by defining those for itself.
"""

import ast
from collections.abc import Iterator, Mapping
from textwrap import indent
from typing import Any

from golf_tools.build.linker import LinkError
from golf_tools.build.linker.bundles import Bundles
from golf_tools.build.linker.file import File
from golf_tools.build.linker.loader import package_of
from golf_tools.build.linker.pieces import LOOK_UPS, Piece
from golf_tools.build.linker.program import Origin, Program, parse
from golf_tools.build.linker.reach import closure
from golf_tools.build.linker.syntax import Rewriter, name_of, text_in, text_of, walk

_NAME_FIELDS = ("id", "attr", "arg", "name", "asname")
_LEFT_OUT = "_left_out"


def _identifiers(nodes: list[ast.AST]) -> set[str]:
    found = (node.__dict__.get(field) for node in nodes for field in _NAME_FIELDS)
    return {name for name in found if isinstance(name, str)}


def _texts_meant_as_names(nodes: list[ast.AST]) -> list[ast.AST]:
    """Those given to `getattr` and its kin. If one is given a variable, any text may be."""
    names: list[ast.AST] = [
        node.args[1]
        for node in nodes
        if isinstance(node, ast.Call) and name_of(node.func) in LOOK_UPS
    ]
    return names if all(map(text_in, names)) else list(filter(text_in, nodes))


class _Adapter(Rewriter):
    """Each name has one alias throughout, so scripts can also share names with each other."""

    def __init__(self, program: Program, bundles: Bundles, texts: list[ast.AST]) -> None:
        self._program = program
        self._bundles = bundles
        self._aliases = bundles.spelling.attributes
        self._texts = set(texts)
        self.imported: dict[Piece, None] = {}
        self.left_out: dict[str, None] = {}

    def _spell(self, name: str) -> str:
        return self._aliases.get(name, name)

    def generic_visit(self, node: ast.AST) -> Any:
        node = super().generic_visit(node)
        for field in _NAME_FIELDS:
            if name := node.__dict__.get(field):
                setattr(node, field, self._spell(name))
        if isinstance(node, ast.Nonlocal | ast.Global):
            node.names = [self._spell(name) for name in node.names]
        return node

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        return ast.Constant(self._spell(text_in(node))) if node in self._texts else node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> Any:
        if (node.module or "") not in self._program:
            return self.generic_visit(node)
        imported = self._program.imported(node, "")
        lines = [self._import(self._spell(local), origin) for local, origin in imported]
        return ast.parse("\n".join(lines)).body

    def _import(self, local: str, origin: Origin) -> str:
        bundles = self._bundles
        if (value := self._program.constant(origin)) is not None:
            return f"{local} = {value!r}"
        if origin.name and origin.name not in self._program.module(origin.module).names:
            return f"from {origin.module} import {origin.name} as {local}"
        name = f"{origin.module}:{origin.name}"
        piece = bundles.placement.graph.globals.get(name)
        if not piece:
            raise LinkError(f"{'.'.join(filter(None, origin))} cannot be imported on this board")
        self.imported[piece] = None
        if bundles.home(piece):
            return bundles.import_line(name, local)
        spelt = bundles.spelling.globals[name]
        self.left_out[spelt] = None
        return f"{local} = {_LEFT_OUT}[{spelt!r}]"


def _missing(
    bundles: Bundles, imported: list[Piece], names: set[str], packages: set[str]
) -> set[Piece]:
    """What the script needs, and cannot import. It may call any method that it names."""
    graph = bundles.placement.graph

    def is_missing(piece: Piece) -> bool:
        if not piece.owner:
            return bool(piece.module) and not bundles.home(piece)
        kind = graph.globals[piece.owner]
        if kind not in bundles.resident or piece in bundles.resident:
            return False
        return piece.package in packages and "super" not in piece.survey.plain_names

    def needs(piece: Piece) -> Iterator[Piece]:
        if piece.is_class:
            yield from graph.members[piece.names[0]]
        for use in piece.survey.uses:
            yield from filter(is_missing, graph.targets(piece, use))

    methods = [method for name in names for method in graph.methods_named(name)]
    return closure(filter(is_missing, [*imported, *methods]), needs)


def _definitions(bundles: Bundles, missing: set[Piece], wanted: Mapping[str, None]) -> str:
    """In a function, so that their globals cannot clash with the script's."""
    file = File(bundles, missing, is_root=True)
    file.give_methods_back()
    result = ", ".join(f"{name!r}: {name}" for name in wanted)
    body = indent(f"{file.source()}return {{{result}}}", "    ")
    return f"def {_LEFT_OUT}():\n{body}\n{_LEFT_OUT} = {_LEFT_OUT}()"


def _packages_at_hand(script: str, bundles: Bundles) -> set[str]:
    """Those that it imports from, even if only for types, and those below them."""
    imports = [node for node in walk(ast.parse(script)) if isinstance(node, ast.ImportFrom)]
    named = {package_of(node.module or "") for node in imports}
    packages = [package_of(root) for root in bundles.roots]
    while packages and packages[-1] not in named:
        packages.pop()
    return set(packages)


def adapt(script: str, program: Program, bundles: Bundles) -> str:
    tree = parse(script)
    nodes = walk(tree)
    texts = _texts_meant_as_names(nodes)
    names = _identifiers(nodes) | set(map(text_in, texts))
    for name in sorted(names):
        if (alias := bundles.spelling.attributes.get(name)) in names:
            raise LinkError(f"{alias} cannot be used beside {name}, whose alias it is")
    adapter = _Adapter(program, bundles, texts)
    statements = [text_of(adapter.visit_all([statement])) for statement in tree.body]
    # A script may have to prepare for the program, so nothing is loaded before it asks.
    imports = [
        n
        for n, statement in enumerate(tree.body)
        if isinstance(statement, ast.ImportFrom) and (statement.module or "") in program
    ]
    attributes = {getattr(node, "attr", "") for node in nodes} | set(map(text_in, texts))
    packages = _packages_at_hand(script, bundles)
    missing = _missing(bundles, list(adapter.imported), attributes, packages)
    if missing and (imports or adapter.left_out):
        definitions = _definitions(bundles, missing, adapter.left_out)
        statements.insert(imports[0] if imports else 0, definitions)
    return "\n".join(statements)
