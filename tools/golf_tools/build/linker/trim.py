"""Trims a module to code that can share one namespace with other modules."""

import ast
import pickle
import symtable
from typing import NamedTuple

from golf_tools.build.linker.constants import literal
from golf_tools.build.linker.program import CONST, STAND_INS, Module, Origin

# These would see the whole bundle, or its name.
# `__file__` is the bundle's too, but is allowed: it is how code finds the data beside it.
_REFLECTIVE = {
    "globals",
    "locals",
    "vars",
    "dir",
    "eval",
    "exec",
    "__name__",
    "__module__",
    "__debug__",
}
_BUILTINS = "builtins"


class Trimmed(NamedTuple):
    body: list[ast.stmt]
    names: dict[str, Origin]  # each global that it defines or reads


class _Trimmer(ast.NodeTransformer):
    def __init__(self, module: Module) -> None:
        self._module = module
        self.reached: dict[str, Origin] = {}  # through a module, or by another name

    def visit_Name(self, node: ast.Name | ast.Attribute) -> ast.AST:
        """Write a constant's value, and anything else of the program's by its own bare name."""
        module = self._module
        origin = module.origin_of(node)
        if origin in CONST:
            raise module.refuse(node, "const() takes a plain number, for an upper-case name")
        if not origin or origin.module not in module.program:
            return self.generic_visit(node)
        value = module.program.constant(origin)
        if value is None and getattr(node, "id", None) == origin.name:
            return node
        first = ast.unparse(node).partition(".")[0]
        if module.is_shadowed(first):
            raise module.refuse(node, f"{first} is also the name of a variable")
        if not isinstance(node.ctx, ast.Load):
            raise module.refuse(node, f"{ast.unparse(node)} is changed from outside its module")
        if value is not None:
            return literal(value)
        if not origin.name:
            raise module.refuse(node, f"the module {origin.module} is used as a value")
        taken = self.reached.setdefault(origin.name, module.names.get(origin.name, origin))
        is_builtin = origin.name in module.spelt and origin.name not in module.names
        if taken != origin or is_builtin or module.is_shadowed(origin.name):
            raise module.refuse(node, f"{origin.name} has another meaning here")
        return ast.Name(origin.name, ast.Load())

    visit_Attribute = visit_Name

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        if any(isinstance(operator, ast.Is | ast.IsNot) for operator in node.ops):
            for origin in map(self._module.origin_of, (node.left, *node.comparators)):
                if origin and self._module.program.constant(origin) is not None:
                    raise self._module.refuse(node, f"compare {origin.name} by value, not by `is`")
        return self.generic_visit(node)

    def visit_Global(self, node: ast.Global) -> ast.AST:
        raise self._module.refuse(node, "a global may not be rebound")

    def visit_Import(self, node: ast.Import) -> ast.AST:
        for alias in node.names:
            if alias.name in self._module.program:
                raise self._module.refuse(node, f"write `from ... import` for {alias.name}")
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        """One in a function stays. Make it absolute, since the function will move."""
        if node.level:
            package = self._module.package.rsplit(".", node.level - 1)[0]
            node.module, node.level = ".".join(filter(None, (package, node.module))), 0
        return node

    def visit_Assert(self, node: ast.Assert) -> ast.AST:
        """The level of optimisation that leaves out line numbers would leave these out too."""
        error = ast.Call(ast.Name("AssertionError", ast.Load()), [node.msg] if node.msg else [], [])
        return self.generic_visit(ast.If(ast.UnaryOp(ast.Not(), node.test), [ast.Raise(error)], []))

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """As MicroPython compiles it. It cannot read the f-strings that CPython 3.12 writes."""
        values: list[ast.expr] = []
        method = ast.Attribute(ast.Constant(self._template(node, values)), "format", ast.Load())
        return ast.Call(method, values, [])

    def _template(self, node: ast.JoinedStr, values: list[ast.expr]) -> str:
        template = ""
        for part in node.values:
            if isinstance(part, ast.Constant):
                template += str(part.value).replace("{", "{{").replace("}", "}}")
            elif isinstance(part, ast.FormattedValue):
                values.append(self.visit(part.value))
                template += "{" + (f"!{chr(part.conversion)}" if part.conversion > 0 else "")
                if isinstance(part.format_spec, ast.JoinedStr):
                    template += ":" + self._template(part.format_spec, values)
                template += "}"
        return template


def _copy(body: list[ast.stmt]) -> list[ast.stmt]:
    """Several times as quick as `deepcopy`, which would be half of a link's time."""
    copied: list[ast.stmt] = pickle.loads(pickle.dumps(body))
    return copied


def _bare(node: ast.expr) -> ast.expr:
    if isinstance(node, ast.Tuple) and len(node.elts) > 1:
        return ast.Name(ast.unparse(ast.List(node.elts, ast.Load()))[1:-1], ast.Load())
    return node


def text_of(body: list[ast.stmt]) -> str:
    """MicroPython makes no tuple for `a, b = c, d`, but only if it is written with no brackets."""
    tree = ast.fix_missing_locations(ast.Module(_copy(body), []))
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):
            node.targets, node.value = [_bare(target) for target in node.targets], _bare(node.value)
    return ast.unparse(tree)


def _globals_in(table: symtable.SymbolTable) -> set[str]:
    """A class body looks among the globals for any name that it has not yet bound."""
    names = {
        symbol.get_name()
        for symbol in table.get_symbols()
        if symbol.is_global() or isinstance(table, symtable.Class) and symbol.is_referenced()
    }
    return names.union(*map(_globals_in, table.get_children()))


def trim(module: Module) -> Trimmed:
    trimmer = _Trimmer(module)
    body = [trimmer.visit(statement) for statement in _copy(module.body)]
    used = _globals_in(symtable.symtable(text_of(body), module.name, "exec"))
    if reflective := (used & _REFLECTIVE) - set(module.names):
        raise module.refuse(ast.Pass(), f"{min(reflective)} would mean something else in a bundle")
    if "__all__" in module.names:
        exports = [
            s.value
            for s in body
            if isinstance(s, ast.Assign) and "__all__" in ast.unparse(s.targets[0])
        ]
        used.update(ast.literal_eval(exports[0]))
    known = module.names | trimmer.reached
    names = {name: known.get(name, Origin(_BUILTINS, name)) for name in sorted(used)}
    return Trimmed(body, names)


def needs_import(origin: Origin) -> bool:
    return origin.module not in (_BUILTINS, STAND_INS)
