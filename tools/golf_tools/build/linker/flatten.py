"""Cuts modules into pieces that can go in any bundle, since each says which global it means."""

import ast
from collections.abc import Iterator
from typing import Any

from golf_tools.build.linker.constants import literal
from golf_tools.build.linker.effects import check_effects
from golf_tools.build.linker.pieces import Piece, named_tuple_fields
from golf_tools.build.linker.program import CONST, STAND_INS, Module, Origin, Program
from golf_tools.build.linker.syntax import (
    COMPREHENSIONS,
    Rewriter,
    assign,
    children,
    load,
    name_of,
    replaced,
    walk,
)

# These would see the whole bundle, or its name.
# `__file__` is the bundle's too, but is allowed: it is how code finds the data beside it.
_REFLECTIVE = {"globals", "locals", "vars", "dir", "eval", "exec"}
_REFLECTIVE |= {"__name__", "__module__", "__debug__"}


def _stored(*targets: ast.AST) -> list[str]:
    return [node.id for node in walk(*targets) if isinstance(node, ast.Name)]


def _bound_in(node: ast.AST) -> Iterator[str]:
    """The names that this part of a function binds in that function's own scope."""
    if isinstance(node, ast.Name):
        if not isinstance(node.ctx, ast.Load):
            yield node.id
    elif isinstance(node, ast.alias):
        yield node.asname or node.name
    elif isinstance(node, ast.FunctionDef):
        yield node.name
    elif isinstance(node, COMPREHENSIONS):
        yield from (part.target.id for part in walk(node) if isinstance(part, ast.NamedExpr))
    elif not isinstance(node, ast.Lambda):
        if isinstance(node, ast.ExceptHandler) and node.name:
            yield node.name
        for child in children(node):
            yield from _bound_in(child)


class _Qualifier(Rewriter):
    """Writes in each constant's value, and each other global's full name."""

    def __init__(self, module: Module, imports: dict[str, Piece]) -> None:
        self._module = module
        self._program = module.program
        self._imports = imports
        self._locals: frozenset[str] = frozenset()
        self.members: set[str] = set()  # those defined so far, while in a class's own body

    def _origin(self, node: ast.expr) -> Origin | None:
        first = node
        while isinstance(first, ast.Attribute):
            first = first.value
        name = name_of(first)
        if not name or name in self._locals or name in self.members:
            return None
        return self._module.origin_of(node)

    def _reference(self, node: ast.AST, origin: Origin) -> ast.expr:
        if origin in CONST:
            raise self._module.refuse(node, "const() takes a plain number, for an upper-case name")
        if origin.module == STAND_INS:
            return load(origin.name)
        if origin.module not in self._program:
            return load(self._import_from_outside(origin))
        if (value := self._program.constant(origin)) is not None:
            return literal(value)
        if not origin.name:
            raise self._module.refuse(node, f"the module {origin.module} is used as a value")
        if origin.name not in self._program.module(origin.module).names:
            raise self._module.refuse(node, f"import {origin.name} from the module that defines it")
        return load(f"{origin.module}:{origin.name}")

    def _import_from_outside(self, origin: Origin) -> str:
        name = ":" + ".".join(filter(None, origin))
        if name not in self._imports:
            node: ast.stmt = ast.Import([ast.alias(origin.module, name)])
            if origin.name:
                node = ast.ImportFrom(origin.module, [ast.alias(origin.name, name)], 0)
            self._imports[name] = Piece((name,), "", node)
        return name

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id in self._locals:
            return node
        if node.id in self.members:
            return load("." + node.id)
        if origin := self._module.names.get(node.id):
            return self._reference(node, origin)
        if node.id in _REFLECTIVE:
            raise self._module.refuse(node, f"{node.id} would mean something else in a bundle")
        return node

    def visit_Attribute(self, node: ast.Attribute) -> Any:
        origin = self._origin(node)
        if not origin:
            return self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            problem = f"{ast.unparse(node)} is changed from outside its module"
            raise self._module.refuse(node, problem)
        return self._reference(node, origin)

    def _in_scope(self, names: set[str], nodes: list[Any]) -> list[Any]:
        outer = self._locals, self.members
        self._locals = self._locals | names
        self.members = set()
        inside = self.visit_all(nodes)
        self._locals, self.members = outer
        return inside

    def _function_body(self, arguments: ast.arguments, body: list[Any]) -> list[Any]:
        names = {node.arg for node in children(arguments) if isinstance(node, ast.arg)}
        names.update(name for part in body for name in _bound_in(part))
        if "self" in names and "self" in self._locals:
            raise self._module.refuse(body[0], "self has another meaning here")
        return self._in_scope(names, body)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> Any:
        return replaced(
            node,
            decorator_list=self.visit_all(node.decorator_list),
            args=self.visit(node.args),
            body=self._function_body(node.args, node.body) or [ast.Pass()],
        )

    def visit_Lambda(self, node: ast.Lambda) -> Any:
        [body] = self._function_body(node.args, [node.body])
        return replaced(node, args=self.visit(node.args), body=body)

    def _visit_comprehension(self, node: Any) -> Any:
        """What the first loop goes over is worked out in the enclosing scope."""
        names = set(_stored(*(loop.target for loop in node.generators)))
        fields = [field for field in node._fields if field != "generators"]
        parts = self._in_scope(names, [getattr(node, field) for field in fields])
        loops = self._in_scope(names, node.generators)
        loops[0].iter = self.visit(node.generators[0].iter)
        return replaced(node, generators=loops, **dict(zip(fields, parts, strict=True)))

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = _visit_comprehension

    def visit_Call(self, node: ast.Call) -> Any:
        call = self.generic_visit(node)
        if name_of(call.func) == ":collections.namedtuple" and not named_tuple_fields(call):
            raise self._module.refuse(node, "give a namedtuple its fields in one plain text")
        return call

    def visit_Compare(self, node: ast.Compare) -> Any:
        if any(isinstance(operator, ast.Is | ast.IsNot) for operator in node.ops):
            for origin in map(self._origin, (node.left, *node.comparators)):
                if origin and self._program.constant(origin) is not None:
                    raise self._module.refuse(node, f"compare {origin.name} by value, not by `is`")
        return self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> Any:
        return [] if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_Global(self, node: ast.Global) -> Any:
        raise self._module.refuse(node, "a global may not be rebound")

    def _refuse_statement(self, node: ast.stmt) -> Any:
        raise self._module.refuse(node, "a nested class, `async` or `match` cannot be linked")

    visit_ClassDef = visit_AsyncFunctionDef = visit_Match = _refuse_statement

    def visit_Import(self, node: ast.Import) -> Any:
        for alias in node.names:
            if alias.name in self._program:
                raise self._module.refuse(node, f"write `from ... import` for {alias.name}")
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> Any:
        """One in a function stays an import, of full names, so that its module loads just once."""
        if not node.level and (node.module or "") not in self._program:
            return node
        constants, aliases = [], []
        for local, origin in self._program.imported(node, self._module.package):
            value = self._reference(node, origin)
            if isinstance(value, ast.Name):
                aliases.append(ast.alias(value.id, local))
            else:
                constants.append(assign(value, local))
        return [replaced(node, names=aliases), *constants] if aliases else constants

    def visit_Assert(self, node: ast.Assert) -> Any:
        """The level of optimisation that leaves out line numbers would leave these out too."""
        error: ast.expr = load("AssertionError")
        if node.msg:
            error = ast.Call(error, [node.msg], [])
        return self.generic_visit(ast.If(ast.UnaryOp(ast.Not(), node.test), [ast.Raise(error)], []))

    def visit_JoinedStr(self, node: ast.JoinedStr) -> Any:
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


class _Prefixer(Rewriter):
    def __init__(self, prefix: str) -> None:
        self._prefix = prefix

    def visit_Name(self, node: ast.Name) -> Any:
        return replaced(node, id=self._prefix + node.id)


def _definition(qualifier: _Qualifier, statement: ast.stmt, prefix: str) -> tuple[Any, list[str]]:
    """A function or an assignment, and the names that it binds, each with this prefix."""
    if isinstance(statement, ast.Assign):
        targets = _Prefixer(prefix).visit_all(statement.targets)
        node = replaced(statement, targets=targets, value=qualifier.visit(statement.value))
        return node, _stored(*targets)
    node = qualifier.visit(statement)
    return replaced(node, name=prefix + node.name), [prefix + node.name]


def _class_pieces(module: Module, qualifier: _Qualifier, kind: ast.ClassDef) -> Iterator[Piece]:
    if len(kind.bases) > 1 or kind.decorator_list or kind.keywords:
        raise module.refuse(kind, f"{kind.name} may have one base at most, and no decorator")
    owner = f"{module.name}:{kind.name}"
    bare = replaced(kind, name=owner, bases=qualifier.visit_all(kind.bases), body=[])
    yield Piece((owner,), module.name, bare)
    for statement in kind.body:
        if isinstance(statement, ast.FunctionDef | ast.Assign):
            node, names = _definition(qualifier, statement, ".")
            for name in names:
                if name[1:] in qualifier.members:
                    raise module.refuse(statement, f"{name[1:]} is bound twice")
                qualifier.members.add(name[1:])
            yield Piece(tuple(names), module.name, node, owner)
        elif not isinstance(getattr(statement, "value", statement), ast.Pass | ast.Constant):
            raise module.refuse(statement, "a class's body may only define and assign")
    qualifier.members = set()


def flatten(program: Program) -> list[Piece]:
    """All of its pieces, in an order in which they can be defined."""
    imports: dict[str, Piece] = {}
    pieces: list[Piece] = []
    for module in program.modules():
        check_effects(module)
        qualifier = _Qualifier(module, imports)
        for statement in module.body:
            if isinstance(statement, ast.ClassDef):
                pieces += _class_pieces(module, qualifier, statement)
            else:
                node, names = _definition(qualifier, statement, module.name + ":")
                pieces.append(Piece(tuple(names), module.name, node))
    return [*imports.values(), *pieces]
