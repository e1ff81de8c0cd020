"""Gives private names short ones that can be used over and over.

MicroPython keeps every attribute's and argument's name for good, in pools that double in size.
Functions keep their names, for the sake of tracebacks.
"""

import ast
import re
from collections.abc import Iterator, Mapping
from itertools import count

from golf_tools.build.linker import LinkError
from golf_tools.build.linker.program import Origin
from golf_tools.build.linker.trim import Trimmed


def _nodes(body: list[ast.stmt]) -> Iterator[ast.AST]:
    return ast.walk(ast.Module(body, []))


def _own_attributes(kind: ast.ClassDef) -> list[ast.Attribute]:
    return [
        node
        for node in ast.walk(kind)
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self"
    ]


def shorten_attributes(code: list[ast.stmt]) -> None:
    """Of a whole program, with bases before their classes: those only ever spelt `self._name`."""
    classes = [statement for statement in code if isinstance(statement, ast.ClassDef)]
    own = {node for kind in classes for node in _own_attributes(kind)}
    elsewhere = {
        getattr(node, field)
        for node in _nodes(code)
        for field in ("attr", "name", "id", "value")
        if node not in own and isinstance(getattr(node, field, None), str)
    }
    families: dict[str, dict[str, str]] = {}
    for kind in classes:
        bases = [families[name] for name in map(ast.unparse, kind.bases) if name in families]
        if kind.name in families or len(bases) > 1:
            raise LinkError(f"the class {kind.name} needs a name of its own, and at most one base")
        short = families[kind.name] = dict(*bases)
        for node in _own_attributes(kind):
            if node.attr[0] == "_" and node.attr[:2] != "__" and node.attr not in elsewhere:
                node.attr = short.setdefault(node.attr, f"_{len(short)}")


def drop_class_labels(code: list[ast.stmt]) -> None:
    """The compiler starts each class with two entries that MicroPython itself never reads."""
    for kind in code:
        if isinstance(kind, ast.ClassDef):
            kind.body[:0] = ast.parse("del __module__, __qualname__").body


def shorten_tables(modules: Mapping[str, Trimmed]) -> None:
    """Upper-case private globals that only their own module uses. Do this before the arguments."""
    imported = {o for name, m in modules.items() for o in m.names.values() if o.module != name}
    numbers = count()
    for module_name, module in modules.items():
        nodes = list(_nodes(module.body))
        # Anything but a plain use: an argument, say, or an import inside a function.
        bound = {getattr(node, field, "") for node in nodes for field in ("arg", "name", "asname")}
        spelt = bound | {node.id for node in nodes if isinstance(node, ast.Name)}
        for name, origin in list(module.names.items()):
            is_own = origin == Origin(module_name, name) and origin not in imported
            if is_own and re.fullmatch("_[A-Z][A-Z_]*", name) and name not in bound:
                short = next(f"_{n}" for n in numbers if f"_{n}" not in spelt)
                del module.names[name]
                module.names[short] = Origin(module_name, short)
                for node in nodes:
                    if isinstance(node, ast.Name) and node.id == name:
                        node.id = short


def shorten_arguments(code: list[ast.stmt], keywords: set[str], public: bool) -> None:
    """All but `self` and those passed by keyword; in `public` code, only private functions'."""
    for function in _nodes(code):
        if not isinstance(function, ast.FunctionDef | ast.Lambda):
            continue
        if public and not re.fullmatch("_[^_].*", getattr(function, "name", "")):
            continue
        body = function.body if isinstance(function.body, list) else [function.body]
        inside = [node for part in body for node in ast.walk(part)]
        uses = [n for n in (*function.args.args, *inside) if isinstance(n, ast.Name | ast.arg)]
        spelt = {n.id if isinstance(n, ast.Name) else n.arg for n in uses}
        # These bind a name in other ways.
        kept = {getattr(node, field, "") for node in inside for field in ("name", "asname")}
        kept.update(*(node.names for node in inside if isinstance(node, ast.Nonlocal)))
        free = (f"_{n}" for n in count() if f"_{n}" not in spelt)
        names = [argument.arg for argument in function.args.args]
        short = {name: next(free) for name in names if name not in {"self", *keywords, *kept}}
        for node in uses:
            field = "id" if isinstance(node, ast.Name) else "arg"
            setattr(node, field, short.get(getattr(node, field), getattr(node, field)))


def keywords_used(code: list[ast.stmt]) -> set[str]:
    return {node.arg for node in _nodes(code) if isinstance(node, ast.keyword) and node.arg}
