"""Has a method load when it is called, if its class lasts but the method is seldom used.

The method becomes a plain function in a bundle of its own, and the class keeps a stub that calls
it. All that only such methods need then leaves the heap with them.
"""

import ast
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from golf_tools.build.linker.pieces import Piece, is_special
from golf_tools.build.linker.reach import Graph
from golf_tools.build.linker.syntax import Rewriter, load, name_of, replaced

_STUB = "def stub(self, *arguments, **options): return function(self, *arguments, **options)"


def _module_for(method: Piece) -> str:
    return f"{method.module}_methods#{method.short_name}"


def _function_for(method: Piece) -> str:
    return f"{_module_for(method)}:{method.short_name}"


class _DirectCalls(Rewriter):
    """One method calls another with no stub between, so that a call loads just one bundle."""

    def __init__(self, methods: list[Piece]) -> None:
        """They are all of one class."""
        self._functions = {method.short_name: _function_for(method) for method in methods}

    def visit_Call(self, node: ast.Call) -> Any:
        call = self.generic_visit(node)
        called = node.func
        if not isinstance(called, ast.Attribute) or name_of(called.value) != "self":
            return call
        if called.attr not in self._functions:
            return call
        function = load(self._functions[called.attr])
        return replaced(call, func=function, args=[called.value, *call.args])


def _stub(method: Piece) -> Piece:
    stub: Any = ast.parse(_STUB).body[0]
    stub.name = method.names[0]
    stub.body[0].value.func = load(_function_for(method))
    return replace(method, node=stub)


def _methods_meant(graph: Graph, name: str) -> list[Piece]:
    """By `module:Class.method`, or by `module:Class`."""
    module, _, path = name.partition(":")
    class_name, _, only = path.partition(".")
    kind = f"{module}:{class_name}"
    stored = {name for member in graph.members[kind] for name, _ in member.survey.stores}
    methods = [
        member
        for member in graph.members[kind]
        if member.has_self
        and only in ("", member.short_name)
        and not member.decorators
        and not is_special(member.short_name)
        and member.short_name not in stored
    ]
    piece = graph.globals[kind]
    if not methods:
        raise piece.refuse(piece.node, f"{path} is no plain method, so it cannot load on call")
    heirs = [other for other in graph.globals if kind in graph.lineage(other)[1:]]
    overridden = {member.short_name for heir in heirs for member in graph.members[heir]}
    for method in methods:
        if method.short_name in overridden or "super" in method.survey.plain_names:
            problem = f"{method.short_name} loads on call, so it may not be overridden or use super"
            raise method.refuse(method.node, problem)
    return methods


def split_methods(pieces: list[Piece], names: Collection[str]) -> Iterator[Piece]:
    """All the pieces, with a stub and a function in place of each of these methods."""
    graph = Graph(pieces)
    methods = [method for name in names for method in _methods_meant(graph, name)]
    for piece in pieces:
        if piece in methods:
            yield _stub(piece)
            name = _function_for(piece)
            direct_calls = _DirectCalls([other for other in methods if other.owner == piece.owner])
            yield Piece(
                (name,), _module_for(piece), replaced(direct_calls.visit(piece.node), name=name)
            )
        else:
            yield piece
