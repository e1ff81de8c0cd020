"""Writes in what is known about one board, and drops the code that this rules out."""

import ast
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from golf_tools.build.linker import LinkError
from golf_tools.build.linker.pieces import Piece, When, short_name
from golf_tools.build.linker.syntax import Rewriter, is_literal, load, replaced, walk

_ENDS = (ast.Return, ast.Raise, ast.Break, ast.Continue)
_EQUALITIES = (ast.Eq, ast.NotEq, ast.In, ast.NotIn)


def _is_path(node: ast.expr) -> bool:
    """Such as `self.controls.scheme`: it only looks things up."""
    return isinstance(node, ast.Name) or (isinstance(node, ast.Attribute) and _is_path(node.value))


def _yields(node: ast.AST) -> bool:
    return any(isinstance(part, ast.Yield | ast.YieldFrom) for part in walk(node))


class _Folder(Rewriter):
    def __init__(self, facts: Mapping[str, str], absent: Collection[str]) -> None:
        self._facts = facts
        self._absent = absent

    def visit_all(self, nodes: list[Any]) -> list[Any]:
        kept = []
        for node in super().visit_all(nodes):
            kept.append(node)
            if isinstance(node, _ENDS):
                break
        return kept

    def is_absent(self, name: str) -> bool:
        return ":" in name and name.partition(":")[0] in self._absent

    def visit_Name(self, node: ast.Name) -> ast.expr:
        """An expression cannot raise, but it can import what is not there."""
        if self.is_absent(node.id):
            return ast.Call(load("__import__"), [ast.Constant("left out")], [])
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        if any(self.is_absent(alias.name) for alias in node.names):
            return ast.Raise(load("ImportError"))
        return node

    def visit_Attribute(self, node: ast.Attribute) -> Any:
        if node.attr in self._facts and isinstance(node.ctx, ast.Load) and _is_path(node):
            return ast.Constant(self._facts[node.attr])
        return self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> Any:
        """Where a fact's attribute is set, the board checks that the fact is true."""
        statements = [self.generic_visit(node)]
        for target in node.targets:
            if isinstance(target, ast.Attribute) and target.attr in self._facts:
                fact = ast.Constant(self._facts[target.attr])
                differs = ast.Compare(replaced(target, ctx=ast.Load()), [ast.NotEq()], [fact])
                error = ast.Call(load("ValueError"), [ast.Constant(target.attr)], [])
                statements.append(ast.If(differs, [ast.Raise(error)], []))
        return statements

    def visit_Compare(self, node: ast.Compare) -> Any:
        node = self.generic_visit(node)
        is_equality = all(isinstance(operator, _EQUALITIES) for operator in node.ops)
        if is_equality and all(map(is_literal, (node.left, *node.comparators))):
            return ast.Constant(eval(ast.unparse(node)))
        return node

    def visit_UnaryOp(self, node: ast.UnaryOp) -> Any:
        node = self.generic_visit(node)
        if isinstance(node.op, ast.Not) and isinstance(node.operand, ast.Constant):
            return ast.Constant(not node.operand.value)
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> Any:
        decisive = isinstance(node.op, ast.Or)  # the truth at which it stops
        values = self.visit_all(node.values)
        kept = []
        for value in values:
            if not isinstance(value, ast.Constant) or value is values[-1]:
                kept.append(value)
            elif bool(value.value) == decisive:
                kept.append(value)
                break
        return replaced(node, values=kept) if len(kept) > 1 else kept[0]

    def _visit_choice(self, node: ast.If | ast.IfExp) -> Any:
        node = self.generic_visit(node)
        if isinstance(node.test, ast.Constant):
            return node.body if node.test.value else node.orelse
        return node

    visit_If = visit_IfExp = _visit_choice


def _check_facts(pieces: list[Piece], facts: Mapping[str, str]) -> None:
    for name in facts:
        count = sum(n for p in pieces for (each, _), n in p.survey.stores.items() if each == name)
        if count != 1 or any(piece.names == ("." + name,) for piece in pieces):
            raise LinkError(f"{name} is fixed for a board, so it must be set in just one place")


def fold(pieces: list[Piece], facts: Mapping[str, str], absent: Collection[str]) -> list[Piece]:
    """`facts` gives the values of attributes. A use of an `absent` module raises ImportError."""
    _check_facts(pieces, facts)
    folder = _Folder(facts, absent)
    folded = []
    for piece in pieces:
        if piece.module in absent:
            continue
        uses = piece.survey.uses
        missing = [use for use in uses if folder.is_absent(use.name)]
        for use in missing:
            if use.when is When.LOADING:
                name = short_name(use.name)
                raise piece.refuse(piece.node, f"{name} cannot be left out: loading needs it")
        names = {use.name for use in uses} | {name for name, _ in piece.survey.stores}
        if missing or not names.isdisjoint(facts):
            [node] = folder.visit_all([piece.node])
            if _yields(node) != _yields(piece.node):
                raise piece.refuse(node, f"{piece.short_name} would no longer be a generator")
            piece = replace(piece, node=node)
        folded.append(piece)
    return folded
