"""Code that loads on use may be loaded many times, and two copies of it may be alive at once.

This finds the code that could tell one copy of a global from another.
"""

import ast
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from golf_tools.build.linker.pieces import Piece, is_global, short_name
from golf_tools.build.linker.syntax import name_of, walk

_CLASS_TESTS = ("isinstance", "issubclass")
_MUTATORS = {
    *("append", "extend", "insert", "pop", "remove", "clear", "sort", "reverse"),
    *("update", "setdefault", "popitem", "add", "discard"),
}


class Notice(NamedTuple):
    """A place where a second copy of a global would be noticed."""

    name: str
    node: ast.AST
    is_change: bool  # or else it is a comparison

    @property
    def problem(self) -> str:
        if self.is_change:
            return f"a change to {short_name(self.name)} is lost when it loads again"
        return f"{short_name(self.name)} may be loaded twice, so cannot be compared"


def _compared(node: ast.AST) -> list[ast.expr]:
    """What this node may tell apart by identity."""
    found: list[ast.expr] = []
    if isinstance(node, ast.Compare):
        found = [node.left, *node.comparators]
    elif isinstance(node, ast.Call) and name_of(node.func) in _CLASS_TESTS:
        found = node.args
    elif isinstance(node, ast.ExceptHandler) and node.type:
        found = [node.type]
    return [part for each in found for part in getattr(each, "elts", [each])]


def _changed(node: ast.AST) -> Iterator[ast.expr]:
    """The variable that this node alters a part of, if any."""
    if not isinstance(node, ast.Attribute | ast.Subscript):
        return
    if isinstance(node.ctx, ast.Load) and getattr(node, "attr", "") not in _MUTATORS:
        return
    owner = node.value
    while isinstance(owner, ast.Attribute | ast.Subscript):
        owner = owner.value
    yield owner


@cache
def notices(piece: Piece) -> list[Notice]:
    if all(use.is_attribute for use in piece.survey.uses):
        return []
    nodes = walk(piece.node)
    imported = {node.asname: node.name for node in nodes if isinstance(node, ast.alias)}
    found = []
    for node in nodes:
        for parts, is_change in ((_compared(node), False), (_changed(node), True)):
            for name in map(name_of, parts):
                found.append(Notice(imported.get(name, name), node, is_change))
    return [notice for notice in found if is_global(notice.name)]
