"""Gives a program's names aliases that the interpreter has in ROM already, and so take no heap.

Each name has one alias wherever it stands, and no alias is a word that the program uses. So the
meaning is kept, unless a name is spelt somewhere that this cannot see: the caller must keep those.
"""

import ast
from collections.abc import Collection, Iterator, Mapping, Sequence

from golf_tools.build.linker import LinkError
from golf_tools.build.linker.trim import text_of

_NAME_FIELDS = ("id", "attr", "arg", "name", "asname")


def identifiers(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        for field in _NAME_FIELDS:
            if isinstance(name := getattr(node, field, None), str):
                yield name


def _text(node: ast.AST) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _looked_up_by_text(tree: ast.AST) -> Iterator[str]:
    """Any text may be given to `getattr`, and a namedtuple's fields are the words of one."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "namedtuple":
            yield from _text(node.args[1]).split()
        elif text := _text(node):
            yield text


def _defined(tree: ast.AST) -> Iterator[str]:
    """Functions and attributes. Classes keep their names, which can be asked of them."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            yield node.name
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield node.attr


def choose_aliases(tree: ast.AST, spare: Sequence[str], keep: Collection[str]) -> dict[str, str]:
    """By name. The longest names are served first, for as long as the `spare` ones last."""
    kept = {*keep, *_looked_up_by_text(tree)}
    taken = {*kept, *identifiers(tree)}
    wanting = {name for name in _defined(tree) if name[:2] != "__"} - kept - set(spare)
    longest_first = sorted(wanting, key=lambda name: (-len(name), name))
    return dict(zip(longest_first, (name for name in spare if name not in taken), strict=False))


def use_aliases(source: str, aliases: Mapping[str, str]) -> str:
    """For a module of the program, or a script that reaches into it.

    A text that is just a name changes too. Only a script has any, and means them for `getattr`.
    """
    tree = ast.parse(source)
    used = set(identifiers(tree))
    for name in sorted(used):
        if aliases.get(name) in used:
            raise LinkError(f"{aliases[name]} cannot be used beside {name}, whose alias it is")
    for node in ast.walk(tree):
        if isinstance(node, ast.Nonlocal | ast.Global):
            node.names = [aliases.get(name, name) for name in node.names]
        for field in ("value",) if _text(node) else _NAME_FIELDS:
            if (old := getattr(node, field, "")) in aliases:
                setattr(node, field, aliases[old])
    return text_of(tree.body)
