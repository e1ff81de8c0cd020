"""Trims a module's source of what would only take up heap on a board.

There every global costs a name and a dictionary entry in each module that imports it. So
whole-number constants are written in where they are used, and the imports and private constants
that nothing then needs are dropped. Every line keeps its number, for tracebacks.
"""

import ast
from collections import Counter
from collections.abc import Iterator
from types import ModuleType

_STAND_INS = "golf_core.viper"  # MicroPython's compiler knows these names itself


def _running_parts(node: ast.AST) -> Iterator[ast.AST]:
    """The children that MicroPython evaluates: it skips annotations."""
    if isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING":
        yield from [node.test, *node.orelse]
        return
    skipped = (getattr(node, "annotation", None), getattr(node, "returns", None))
    yield from (child for child in ast.iter_child_nodes(node) if child not in skipped)


def _variables(tree: ast.Module) -> set[str]:
    """Names bound by anything but one plain assignment or import at the top level."""
    bound: Counter[str] = Counter()
    for statement in tree.body:
        weight = 1 if isinstance(statement, ast.Assign | ast.ImportFrom) else 2
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
                bound[node.id] += weight
            elif isinstance(node, ast.arg):
                bound[node.arg] += 2
            elif isinstance(node, ast.alias):
                bound[node.asname or node.name] += weight
    return {name for name in bound if bound[name] > 1}


class _Trimmer:
    def __init__(self, tree: ast.Module, module: ModuleType) -> None:
        self._globals = vars(module)
        self._variables = _variables(tree)
        self._needed = set(self._globals.get("__all__", ()))
        self.edits: list[tuple[ast.expr | ast.stmt, str]] = []

    def _constant(self, node: ast.AST) -> int | None:
        if isinstance(node, ast.Name):
            name, owner = node.id, {} if node.id in self._variables else self._globals
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            module = self._globals.get(node.value.id)
            ours = isinstance(module, ModuleType) and module.__name__.startswith("golf_")
            name, owner = node.attr, vars(module) if ours else {}
        else:
            return None
        value = owner.get(name)
        fixed = name.isupper() and type(value) is int or name == "TYPE_CHECKING"
        return value if fixed else None

    def _fold(self, node: ast.AST, quoted: bool = False) -> None:
        """Inside an f-string nothing is folded: before Python 3.12 its positions are unsure."""
        if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load):
            value = None if quoted else self._constant(node)
            if value is not None:
                self.edits.append((node, f"({value})"))
                return
            if isinstance(node, ast.Name):
                self._needed.add(node.id)
        for child in _running_parts(node):
            self._fold(child, quoted or isinstance(node, ast.JoinedStr))

    def _is_spent(self, statement: ast.stmt) -> bool:
        """Whether it only defines private constants, and every use of them has been folded."""
        targets = statement.targets if isinstance(statement, ast.Assign) else []
        names = [name for target in targets for name in getattr(target, "elts", [target])]
        return bool(names) and all(
            isinstance(name, ast.Name)
            and (name.id.startswith("_") or name.id == "TYPE_CHECKING")
            and name.id not in self._needed
            and self._constant(name) is not None
            for name in names
        )

    def trim(self, statement: ast.stmt) -> None:
        """Call once every statement that may use what this one binds has been seen."""
        if isinstance(statement, ast.ImportFrom):
            kept = [name for name in statement.names if (name.asname or name.name) in self._needed]
            if statement.module == _STAND_INS or not kept:
                self.edits.append((statement, ""))
            else:
                self.edits.append(
                    (statement, ast.unparse(ast.ImportFrom(statement.module, kept, 0)))
                )
        elif self._is_spent(statement):
            self.edits.append((statement, ""))
        else:
            self._fold(statement)


def trim(source: str, module: ModuleType) -> str:
    """`module` is this source as CPython has loaded it, which gives the constants' values."""
    tree = ast.parse(source)
    trimmer = _Trimmer(tree, module)
    turn = {ast.Assign: 1, ast.ImportFrom: 2}
    for statement in sorted(tree.body, key=lambda node: (turn.get(type(node), 0), -node.lineno)):
        trimmer.trim(statement)
    lines = [line.encode() for line in source.split("\n")]  # columns count bytes
    for node, text in sorted(trimmer.edits, key=lambda e: (-e[0].lineno, -e[0].col_offset)):
        first, last = node.lineno - 1, (node.end_lineno or 0) - 1
        line = lines[first][: node.col_offset] + text.encode() + lines[last][node.end_col_offset :]
        lines[first : last + 1] = [line] + [b""] * (last - first)
    return b"\n".join(lines).decode()
