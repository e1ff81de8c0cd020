"""Reads the source, and finds what each top-level name of each module stands for."""

import ast
from importlib.util import resolve_name
from pathlib import Path
from typing import Any, NamedTuple

from golf_tools.build.linker import LinkError, constants
from golf_tools.build.linker.constants import Value
from golf_tools.build.linker.syntax import Rewriter

STAND_INS = "golf_core.viper"  # MicroPython's compiler knows these names itself
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


class Origin(NamedTuple):
    """Where a name was first defined. With no `name`, it stands for the module itself."""

    module: str
    name: str = ""


CONST = (Origin(STAND_INS, "const"), Origin("micropython", "const"))


def read_sources(*packages: Path) -> dict[str, str]:
    """Text by module name. A package's own is under its name and ".__init__"."""
    return {
        ".".join(path.relative_to(package.parent).with_suffix("").parts): path.read_text("utf-8")
        for package in packages
        for path in sorted(package.rglob("*.py"))
    }


class _Running(ast.NodeTransformer):
    """Leaves only what MicroPython runs. It reads annotations in viper functions alone."""

    def visit(self, node: ast.AST) -> Any:
        return node if isinstance(node, ast.expr) else super().visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        if getattr(node.test, "id", "") == "TYPE_CHECKING":
            return node.orelse or ast.Pass()
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt:
        if not node.value:
            return ast.Pass()
        return ast.copy_location(ast.Assign([node.target], self.visit(node.value)), node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if "micropython.viper" not in map(ast.unparse, node.decorator_list):
            node.returns = None
            for argument in ast.iter_child_nodes(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
        return self.generic_visit(node)


def parse(source: str) -> ast.Module:
    return _Running().visit(ast.parse(source))


class Module:
    def __init__(self, program: "Program", name: str, source: str, package: str) -> None:
        self.program = program
        self.name = name
        self.package = package
        self.names: dict[str, Origin] = {}  # all its globals
        self.constants: dict[str, Value] = {}
        self.arithmetic: dict[str, object] = {}  # the functions that a constant may call
        self.body: list[ast.stmt] = []  # all but imports and constants
        for statement in parse(source).body:
            self._read(statement)

    def refuse(self, node: ast.AST, problem: str) -> LinkError:
        return LinkError(f"{self.name}, line {getattr(node, 'lineno', 1)}: {problem}")

    def origin_of(self, node: ast.AST) -> Origin | None:
        """What a global, or an attribute of one of the program's modules, stands for."""
        if isinstance(node, ast.Name):
            return self.names.get(node.id)
        if isinstance(node, ast.Attribute):
            owner = self.origin_of(node.value)
            if owner and not owner.name and owner.module in self.program:
                return self.program.look_up(owner.module, node.attr)
        return None

    def _define(self, node: ast.AST, name: str, origin: Origin) -> None:
        if name in self.names:
            raise self.refuse(node, f"{name} is bound twice")
        self.names[name] = origin

    def _read(self, statement: ast.stmt) -> None:
        if isinstance(statement, ast.ImportFrom):
            for name, origin in self.program.imported(statement, self.package):
                self._define(statement, name, origin)
        elif isinstance(statement, ast.Import):
            for alias in statement.names:
                if "." in alias.name or alias.name in self.program:
                    raise self.refuse(statement, f"write `from ... import` for {alias.name}")
                self._define(statement, alias.asname or alias.name, Origin(alias.name))
        elif isinstance(statement, _DEFINITIONS):
            self._define(statement, statement.name, Origin(self.name, statement.name))
            self.body.append(statement)
            if isinstance(statement, ast.FunctionDef) and (f := constants.as_arithmetic(statement)):
                self.arithmetic[statement.name] = f
        elif isinstance(statement, ast.Assign):
            self._read_assignment(statement)
        elif not isinstance(getattr(statement, "value", statement), ast.Pass | ast.Constant):
            raise self.refuse(statement, "the top level may only import, define and assign")

    def _read_assignment(self, statement: ast.Assign) -> None:
        targets = [part for each in statement.targets for part in getattr(each, "elts", [each])]
        names = [target.id for target in targets if isinstance(target, ast.Name)]
        if len(names) < len(targets) or any(
            isinstance(part, ast.NamedExpr) for part in ast.walk(statement)
        ):
            raise self.refuse(statement, "the top level may only assign to plain names")
        count = len(getattr(statement.targets[0], "elts", ()))
        value = None
        if len(statement.targets) == 1 and all(name.isupper() for name in names):
            value = self._evaluate(statement.value, count)
        for name in names:
            self._define(statement, name, Origin(self.name, name))
        if value is None:
            self.body.append(statement)
        else:
            values = value if count and isinstance(value, tuple) else (value,)
            self.constants.update(zip(names, values, strict=True))

    def _evaluate(self, expression: ast.expr, count: int) -> Value | None:
        functions: dict[str, object] = {} if "range" in self.names else {"range": range}
        module = self

        class Fold(Rewriter):
            def visit(self, node: ast.AST) -> ast.AST:
                origin = module.origin_of(node)
                if not origin:
                    return self.generic_visit(node)
                if (value := module.program.constant(origin, module)) is not None:
                    return constants.literal(value)
                if function := module.program.function(origin, module):
                    functions[name := f"function{len(functions)}"] = function
                    return ast.Name(name, ast.Load())
                return node

        folded = Fold().visit(expression)
        assert isinstance(folded, ast.expr)
        return constants.evaluate(folded, functions, count)


class Program:
    def __init__(self, sources: dict[str, str]) -> None:
        self._sources = sources
        self._modules: dict[str, Module | None] = {}  # None while it is being read
        self._finished: list[Module] = []

    def __contains__(self, name: str) -> bool:
        return name != STAND_INS and (name in self._sources or self.is_package(name))

    def modules(self) -> list[Module]:
        """All of them, each after those that it imports."""
        for key in self._sources:
            if (name := key.removesuffix(".__init__")) in self:
                self.module(name)
        return list(self._finished)

    def is_package(self, name: str) -> bool:
        return name + ".__init__" in self._sources

    def module(self, name: str) -> Module:
        if name not in self._modules:
            if (parent := name.rpartition(".")[0]) in self and parent not in self._modules:
                self.module(parent)  # as an import would run it
                return self.module(name)
            self._modules[name] = None
            key = name + ".__init__" if self.is_package(name) else name
            self._finished.append(Module(self, name, self._sources[key], key.rpartition(".")[0]))
            self._modules[name] = self._finished[-1]
        module = self._modules[name]
        if not module:
            raise LinkError(f"{name} is in a cycle of imports")
        return module

    def look_up(self, module: str, name: str) -> Origin:
        if module not in self:
            return Origin(module, name)
        if f"{module}.{name}" in self:
            self.module(f"{module}.{name}")  # read, so that it is checked even if nothing uses it
            return Origin(f"{module}.{name}")
        names = self.module(module).names
        if name not in names and not (self.is_package(module) and "__getattr__" in names):
            raise LinkError(f"{module} has no {name}")
        return names.get(name) or Origin(module, name)

    def imported(self, node: ast.ImportFrom, package: str) -> list[tuple[str, Origin]]:
        """The names that a statement in this package binds."""
        module = resolve_name("." * node.level + (node.module or ""), package)
        if node.names[0].name == "*":
            raise LinkError(f"name what is imported from {module}, in place of *")
        return [(a.asname or a.name, self.look_up(module, a.name)) for a in node.names]

    def _home(self, origin: Origin, asker: Module | None) -> Module | None:
        if asker and origin.module == asker.name:
            return asker
        return self.module(origin.module) if origin.name and origin.module in self else None

    def constant(self, origin: Origin, asker: Module | None = None) -> Value | None:
        """`asker` is a module that is still being read."""
        home = self._home(origin, asker)
        return home.constants.get(origin.name) if home else None

    def function(self, origin: Origin, asker: Module) -> object | None:
        if origin in CONST:
            return int
        home = self._home(origin, asker)
        return home.arithmetic.get(origin.name) if home else None
