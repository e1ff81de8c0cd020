"""Has a module load when a function uses it, and last only while something holds its code.

Such a module may be loaded many times, and two copies may be alive at once. Code that could tell
one copy from another is refused.
"""

import ast
from collections.abc import Callable, Collection, Iterator

from golf_tools.build.linker.program import Module, Origin
from golf_tools.build.linker.trim import Trimmed

LOAD = "load_bundle"
_KEEPING_LOADER = f"""
def {LOAD}(bundle):
    return __import__(bundle, None, None, ("",))
"""
_FORGETTING_LOADER = f"""
from sys import modules

def {LOAD}(bundle):
    before = list(modules)
    try:
        return __import__(bundle, None, None, ("",))
    finally:
        for name in list(modules):
            if name not in before and name.startswith(%r):
                if not hasattr(modules[name], "__path__"):
                    package, short = name.rsplit(".", 1)
                    del modules[name]
                    delattr(modules[package], short)
"""
_CLASS_TESTS = ("isinstance", "issubclass")
_MUTATORS = {
    *("append", "extend", "insert", "pop", "remove", "clear", "sort", "reverse"),
    *("update", "setdefault", "popitem", "add", "discard"),
}


def loader_source(packages: Collection[str], *, forgets: bool) -> str:
    """One that forgets takes each module that it has brought in out of `sys.modules` again."""
    prefixes = tuple(package + "." for package in packages)
    return _FORGETTING_LOADER % (prefixes,) if forgets else _KEEPING_LOADER


def loading(module: str) -> ast.Call:
    return ast.Call(ast.Name(LOAD, ast.Load()), [ast.Constant(module)], [])


def module_loaded_by(node: ast.AST) -> str:
    """The module that `loading` made this node for, or "" if it is any other node."""
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") == LOAD:
        return str(ast.literal_eval(node.args[0]))
    return ""


def _run_on_loading(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    body = getattr(node, "body", None) if isinstance(node, ast.FunctionDef | ast.Lambda) else []
    for child in ast.iter_child_nodes(node):
        if child is not body and not (isinstance(body, list) and child in body):
            yield from _run_on_loading(child)


def defer_uses(module: Module, trimmed: Trimmed, on_use: Collection[str]) -> None:
    """Turn `name` into `load_bundle("its.module").name`, unless loading this module needs it."""
    tree = ast.Module(trimmed.body, [])
    at_once = {
        trimmed.names[node.id].module
        for node in _run_on_loading(tree)
        if isinstance(node, ast.Name) and node.id in trimmed.names
    }
    deferred = {
        name: origin
        for name, origin in trimmed.names.items()
        if origin.module in on_use and origin.module not in {module.name, *at_once}
    }

    class Defer(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.expr:
            if node.id not in deferred:
                return node
            if module.is_shadowed(node.id):
                raise module.refuse(node, f"{node.id} is also the name of a variable")
            origin = deferred[node.id]
            return ast.Attribute(loading(origin.module), origin.name, ast.Load())

    Defer().visit(tree)
    for name in deferred:
        del trimmed.names[name]


def _compared(node: ast.AST) -> list[ast.expr]:
    """What this node tells apart by identity."""
    found: list[ast.expr] = []
    if isinstance(node, ast.Compare):
        found = [node.left, *node.comparators]
    elif isinstance(node, ast.Call) and getattr(node.func, "id", "") in _CLASS_TESTS:
        found = node.args
    elif isinstance(node, ast.ExceptHandler) and node.type:
        found = [node.type]
    return [part for each in found for part in getattr(each, "elts", [each])]


def _changed(node: ast.AST) -> ast.expr | None:
    """The variable that this node alters a part of."""
    if not isinstance(node, ast.Attribute | ast.Subscript):
        return None
    if isinstance(node.ctx, ast.Load) and getattr(node, "attr", "") not in _MUTATORS:
        return None
    owner = node.value
    while isinstance(owner, ast.Attribute | ast.Subscript):
        owner = owner.value
    return owner


def check_copies(module: Module, may_load_twice: Callable[[str], bool]) -> None:
    """Refuse code that would notice a second copy of a module."""
    program = module.program
    nodes = list(ast.walk(ast.Module(module.body, [])))
    inner: dict[str, Origin] = {}  # imported inside a function
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            inner.update(program.imported(node, module.package))

    def copied(node: ast.expr) -> Origin | None:
        origin = module.origin_of(node) or inner.get(getattr(node, "id", ""))
        if origin and may_load_twice(origin.module) and program.constant(origin) is None:
            return origin
        return None

    for node in nodes:
        for origin in filter(None, map(copied, _compared(node))):
            if any(
                getattr(s, "name", "") == origin.name for s in program.module(origin.module).body
            ):
                raise module.refuse(
                    node, f"{origin.name} may be loaded twice, so cannot be compared"
                )
        if (owner := _changed(node)) and (changed := copied(owner)):
            raise module.refuse(node, f"a change to {changed.name} is lost when it loads again")
