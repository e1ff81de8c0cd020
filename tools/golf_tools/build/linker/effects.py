"""Linking reorders modules and leaves some out, so loading one may change nothing outside it."""

import ast
from collections.abc import Iterator

from golf_tools.build.linker.program import Module, Origin
from golf_tools.build.linker.syntax import children

_ACTIVE_BUILTINS = ("print", "input", "open", "setattr", "delattr", "next", "__import__")


def _calls_on_loading(node: ast.AST) -> Iterator[tuple[ast.expr, ast.AST]]:
    """What is called, and the whole call."""
    if isinstance(node, ast.Call):
        yield node.func, node
    yield from ((decorator, decorator) for decorator in getattr(node, "decorator_list", ()))
    later = node.body if isinstance(node, ast.FunctionDef) else []
    for child in children(node):
        if child not in later and not isinstance(child, ast.Lambda):
            yield from _calls_on_loading(child)


def _variables_reached(module: Module, node: ast.AST, seen: set[Origin]) -> Iterator[Origin]:
    """The program's variables that this code names, or that the functions which it names do."""
    program = module.program
    for origin in filter(None, map(module.origin_of, ast.walk(node))):
        if origin in seen or not origin.name or origin.module not in program:
            continue
        seen.add(origin)
        home = program.module(origin.module)
        definitions = [s for s in home.body if getattr(s, "name", "") == origin.name]
        if definitions:
            yield from _variables_reached(home, definitions[0], seen)
        elif program.constant(origin) is None:
            yield origin


def check_effects(module: Module) -> None:
    for called, call in _calls_on_loading(ast.Module(module.body, [])):
        if getattr(called, "id", "") in _ACTIVE_BUILTINS:
            raise module.refuse(call, f"{ast.unparse(called)} may not be called as a module loads")
        ours = any(
            origin.module in module.program
            for origin in filter(None, map(module.origin_of, ast.walk(called)))
        )
        for origin in _variables_reached(module, call, set()) if ours else ():
            if origin.module != module.name:
                raise module.refuse(call, f"loading it may change {'.'.join(origin)}")
