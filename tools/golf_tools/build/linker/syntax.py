"""Reads and rewrites syntax trees. No tree is ever changed, so all boards can share them."""

import ast
from collections.abc import Iterator
from typing import Any

_LEAVES = (ast.expr_context, ast.operator, ast.unaryop, ast.boolop, ast.cmpop)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def children(node: ast.AST) -> Iterator[ast.AST]:
    """As `ast.iter_child_nodes`, without the operators, which takes half the time."""
    for value in node.__dict__.values():
        if type(value) is list:
            yield from [item for item in value if isinstance(item, ast.AST)]
        elif isinstance(value, ast.AST) and not isinstance(value, _LEAVES):
            yield value


def walk(*roots: ast.AST) -> list[ast.AST]:
    nodes = list(roots)
    for node in nodes:
        nodes += children(node)
    return nodes


def text_in(node: ast.AST) -> str:
    """The text of a literal, or "" for any other node."""
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def name_of(node: ast.AST) -> str:
    """The name that a node spells, or "" if it is not a plain name."""
    return node.id if isinstance(node, ast.Name) else ""


def is_literal(node: ast.expr) -> bool:
    if isinstance(node, ast.Tuple):
        return all(map(is_literal, node.elts))
    return isinstance(node, ast.Constant)


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def assign(value: ast.expr, *names: str) -> ast.Assign:
    return ast.Assign([ast.Name(name, ast.Store()) for name in names], value)


def replaced(node: Any, **fields: object) -> Any:
    """A shallow copy, with other values in these fields."""
    kind: Any = type(node)
    copy = kind.__new__(kind)
    copy.__dict__.update(node.__dict__, **fields)
    return copy


class Rewriter(ast.NodeVisitor):
    """Like `ast.NodeTransformer`, but it builds a new tree."""

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        return node

    def visit_all(self, nodes: list[Any]) -> list[Any]:
        rewritten = []
        for node in nodes:
            result = self.visit(node) if isinstance(node, ast.AST) else node
            rewritten += result if type(result) is list else [result]
        return rewritten

    def generic_visit(self, node: ast.AST) -> Any:
        fields = {}
        for field, value in node.__dict__.items():
            if type(value) is list:
                fields[field] = self.visit_all(value)
            elif isinstance(value, ast.AST) and not isinstance(value, _LEAVES):
                fields[field] = self.visit(value)
        if fields.get("body") == []:
            fields["body"] = [ast.Pass()]
        return replaced(node, **fields)


def _without_brackets(node: ast.expr) -> ast.expr:
    if isinstance(node, ast.Tuple) and len(node.elts) > 1:
        return load(ast.unparse(ast.List(node.elts, ast.Load()))[1:-1])
    return node


class _ReadyToWrite(Rewriter):
    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.expr):
            return node
        if isinstance(node, ast.Assign):
            targets = [_without_brackets(target) for target in node.targets]
            return ast.Assign(targets, _without_brackets(node.value), lineno=0)
        return replaced(self.generic_visit(node), lineno=0)


def text_of(body: list[ast.stmt]) -> str:
    """MicroPython makes no tuple for `a, b = c, d`, but only if it is written with no brackets."""
    return ast.unparse(ast.Module(_ReadyToWrite().visit_all(body), []))
