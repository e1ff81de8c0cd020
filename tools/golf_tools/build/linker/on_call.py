"""Has each method of a class load when it is called, for a class that lasts but is seldom used.

The method becomes a plain function in a bundle of its own, and the class keeps a stub that calls
it. All that only such methods need then leaves the heap with them.
"""

import ast
from collections.abc import Iterator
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


def _methods_of(graph: Graph, kind: str) -> list[Piece]:
    piece = graph.globals[kind]
    has_heirs = any(kind in graph.lineage(name)[1:] for name in graph.globals)
    assert isinstance(piece.node, ast.ClassDef)
    if has_heirs or piece.node.bases:
        problem = f"{piece.short_name}'s methods load on call, so it may have no base or subclass"
        raise piece.refuse(piece.node, problem)
    stored = {name for member in graph.members[kind] for name, _ in member.survey.stores}
    return [
        member
        for member in graph.members[kind]
        if member.has_self
        and not member.decorators
        and not is_special(member.short_name)
        and member.short_name not in stored
    ]


def split_methods(pieces: list[Piece], kind: str) -> Iterator[Piece]:
    """All the pieces, with a stub and a function in place of each of this class's methods."""
    methods = _methods_of(Graph(pieces), kind)
    direct_calls = _DirectCalls(methods)
    for piece in pieces:
        if piece in methods:
            yield _stub(piece)
            name = _function_for(piece)
            yield Piece(
                (name,), _module_for(piece), replaced(direct_calls.visit(piece.node), name=name)
            )
        else:
            yield piece
