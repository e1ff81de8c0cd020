"""Decides which modules share a file on the board, and writes each such bundle's source."""

import ast
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from keyword import iskeyword

from golf_tools.build.linker import LinkError
from golf_tools.build.linker.constants import literal
from golf_tools.build.linker.effects import check_effects
from golf_tools.build.linker.on_use import (
    LOAD,
    check_copies,
    defer_uses,
    loader_source,
    loading,
    module_loaded_by,
)
from golf_tools.build.linker.program import Origin, Program
from golf_tools.build.linker.shorten import (
    drop_class_labels,
    keywords_used,
    shorten_arguments,
    shorten_attributes,
    shorten_tables,
)
from golf_tools.build.linker.trim import Trimmed, needs_import, text_of, trim

_SHORT_INDEXES = 127  # a module's first names take one byte each time they are used, the rest two
_LONGEST_SHORT_STRING = 10


def _package(module: str) -> str:
    return module.partition(".")[0]


def _import(name: str, origin: Origin) -> ast.stmt:
    if not origin.name:
        return ast.Import([ast.alias(origin.module, name if name != origin.module else None)])
    return ast.ImportFrom(origin.module, [ast.alias(origin.name, name)], 0)


class _RefuseImports(ast.NodeTransformer):
    def __init__(self, modules: Collection[str]) -> None:
        self._modules = modules

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        """Its names stay the function's own variables, which MicroPython keeps no names for."""
        if node.module not in self._modules:
            return [node]
        names = " = ".join(alias.asname or alias.name for alias in node.names)
        return ast.parse(f"raise ImportError\n{names} = None").body


class Bundles:
    def __init__(
        self,
        program: Program,
        roots: Sequence[str],
        named: Sequence[str],
        lasting: Sequence[str] = (),
        guests: Mapping[str, str] | None = None,
        absent: Collection[str] = (),
        on_use: Collection[str] = (),
        forgets: bool = True,
    ) -> None:
        """`roots` and `named` are imported from outside, and keep their names.

        Each package has one root, which takes in all that stays loaded: whatever the roots
        and the `lasting` modules import. Any other module joins the one bundle that
        needs it, in whichever package, or else has a file of its own at the top of its own.

        `guests` gives some named modules another as their home, so that the two share a file.
        Whatever imports one by its name must be told.

        The `absent` modules are left out, with all that only they need. Only a function may
        import one, and it then raises ImportError.

        An `on_use` module loads when a function uses it, as does any other that only functions
        import. If the loader `forgets`, it then lasts only while something holds its code.

        The last root also brings in the names of the bundles that load later. Names are never
        freed, so they are best made at power-on, side by side.
        """
        self._last_root, self._absent = roots[-1], absent
        self._trimmed: dict[str, Trimmed] = {}  # each after those that it imports
        self._lazy: set[str] = set()  # imported inside a function
        self._on_use = {*on_use, *absent}
        resident = {_package(root): root for root in roots}
        self._loader = f"{_package(roots[0])}.{LOAD}"
        self._program = program = program.with_module(
            self._loader, loader_source(resident, forgets=forgets)
        )
        for name in (self._loader, *roots, *lasting):
            self._add(name)
        for name in sorted(self._trimmed.keys() & set(on_use)) if forgets else ():
            user = next(n for n, t in self._trimmed.items() if name in self._imports(t, n))
            raise LinkError(f"{user} stays loaded, so it may use {name} only inside a function")
        self._resident = set(self._trimmed)
        self.home = {name: resident[_package(name)] for name in self._trimmed}
        self.home = {name: name for name in named} | dict(guests or {}) | self.home
        for name in named:
            self._add(name)
        while waiting := sorted(self._lazy - set(self._trimmed)):
            self._add(waiting[0])
        for module in program.read_so_far():
            check_effects(module)
        for name in reversed(self._trimmed):
            if name not in self.home:
                self.home[name] = self._place(name)
        for name in self._trimmed:
            if forgets:
                check_copies(program.module(name), self._may_load_twice)
            self._call_loader(name)

    def _may_load_twice(self, module: str) -> bool:
        return module in self._trimmed and module not in self._resident

    def _call_loader(self, name: str) -> None:
        """Have each use and each import in a function load the bundle that has its module."""
        bundles, trimmed = self, self._trimmed[name]
        nowhere = f"{_package(self._loader)}.absent"

        class CallLoader(ast.NodeTransformer):
            def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
                """What a package hands to outsiders stays loaded, as they would expect."""
                return node if node.name == "__getattr__" else self.generic_visit(node)

            def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
                module = module_loaded_by(node.value)
                if not module:
                    return self.generic_visit(node)
                if bundles.home.get(module) == bundles.home[name]:
                    trimmed.names[node.attr] = Origin(module, node.attr)
                    return ast.Name(node.attr, ast.Load())
                node.value = self._loading(module)
                return node

            def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
                """`a = b = load_bundle(...)`, `a = a.a` and `b = b.b`, which loads it once."""
                if not bundles._may_load_twice(node.module or ""):
                    return [node]
                lines, loaded = [], []
                for local, origin in bundles._program.imported(node, ""):
                    if origin.module == node.module and bundles._program.constant(origin) is None:
                        loaded.append(local)
                        lines.append(f"{local} = {local}.{origin.name}")
                    else:
                        lines.append(f"from {origin.module} import {origin.name} as {local}")
                if loaded:
                    call = ast.unparse(self._loading(node.module or ""))
                    lines.insert(0, " = ".join([*loaded, call]))
                return ast.parse("\n".join(lines)).body

            def _loading(self, module: str) -> ast.Call:
                trimmed.names[LOAD] = Origin(bundles._loader, LOAD)
                return loading(bundles.home.get(module, nowhere))

        CallLoader().visit(ast.Module(trimmed.body, []))

    def whole(self) -> ast.Module:
        """All the code, as if it were one module."""
        return ast.Module([part for trimmed in self._trimmed.values() for part in trimmed.body], [])

    def shorten(self, public: Collection[str] = ()) -> None:
        """What outsiders may call in the `public` modules keeps its arguments' names."""
        code = self.whole().body
        shorten_attributes(code)
        drop_class_labels(code)
        shorten_tables(self._trimmed)
        keywords = keywords_used(code)
        for name, trimmed in self._trimmed.items():
            shorten_arguments(trimmed.body, keywords, name in public)

    def _imports(self, trimmed: Trimmed, name: str) -> list[str]:
        modules = {origin.module for origin in trimmed.names.values()} - {name}
        return sorted(module for module in modules if module in self._program)

    def _add(self, name: str, path: tuple[str, ...] = ()) -> None:
        if name in path:
            raise LinkError(f"{name} is in a cycle of imports")
        if name in self._trimmed:
            return
        if name in self._absent:
            raise LinkError(f"{name} cannot be left out: {' > '.join(path) or 'it'} needs it")
        trimmed = trim(self._program.module(name))
        defer_uses(self._program.module(name), trimmed, self._on_use)
        for statement in trimmed.body:
            _RefuseImports(self._absent).visit(statement)
        for module in self._imports(trimmed, name):
            self._add(module, (*path, name))
        self._trimmed[name] = trimmed
        for node in ast.walk(ast.Module(trimmed.body, [])):
            if isinstance(node, ast.ImportFrom):
                origins = [origin for _, origin in self._program.imported(node, "")]
                self._lazy.update(o.module for o in origins if o.module in self._program)
            elif (used := module_loaded_by(node)) and used not in self._absent:
                self._lazy.add(used)

    def _place(self, name: str) -> str:
        users = {self.home[n] for n, t in self._trimmed.items() if name in self._imports(t, n)}
        if name not in self._lazy and len(users) == 1:
            return min(users)
        bundle = f"{_package(name)}.{name.rpartition('.')[2]}"
        if bundle in self.home.values() or self._program.is_package(bundle):
            raise LinkError(f"{name} cannot be {bundle} on a board: that name is taken")
        return bundle

    def relocate(self, tree: ast.Module) -> str:
        """Source whose imports from the program, wherever they stand, find their bundles."""
        program, home = self._program, self.home

        class Relocate(ast.NodeTransformer):
            def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
                if (node.module or "") not in program:
                    return [node]
                return [self._one(name, origin) for name, origin in program.imported(node, "")]

            def _one(self, name: str, origin: Origin) -> ast.stmt:
                if (value := program.constant(origin)) is not None:
                    return ast.Assign([ast.Name(name, ast.Store())], literal(value))
                if not origin.name or origin.module not in home:
                    raise LinkError(f"{origin.module} is not a module on a board")
                return _import(name, Origin(home[origin.module], origin.name))

        return text_of(Relocate().visit(tree).body)

    def members(self) -> dict[str, list[str]]:
        members = defaultdict(list)
        for name in self._trimmed:
            members[self.home[name]].append(name)
        return dict(members)

    def code_of(self, member: str) -> str:
        """One module's share of its bundle."""
        return text_of(self._trimmed[member].body)

    def source(self, bundle: str) -> str:
        members = self.members()[bundle]
        names = {
            child.rpartition(".")[2]: Origin(child)
            for child in self.home.values()
            if child.rpartition(".")[0] == bundle
        }
        imports = {}
        for member in members:
            for name, origin in self._trimmed[member].names.items():
                if names.setdefault(name, origin) != origin:
                    raise LinkError(
                        f"{name} would have two meanings in {bundle}: "
                        f"rename it in {origin.module} or {names[name].module}"
                    )
                if origin.module not in members and needs_import(origin):
                    home = self.home.get(origin.module, origin.module)
                    imports[name] = text_of([_import(name, Origin(home, origin.name))])
        code = [statement for member in members for statement in self._trimmed[member].body]
        source = self.relocate(ast.parse(text_of(code)))
        uses = _names_used(code, [self._trimmed[member] for member in members])
        first = [name for name, _ in uses.most_common(_SHORT_INDEXES)]
        if bundle == self._last_root:
            everything = list(self._trimmed.values())
            every_use = _names_used([s for trimmed in everything for s in trimmed.body], everything)
            first += [name for name in every_use if name not in uses]
        elif len(uses) <= _SHORT_INDEXES:
            first = []
        return "\n".join([_mention(first), *imports.values(), source, ""])


def _names_used(code: list[ast.stmt], modules: list[Trimmed]) -> Counter[str]:
    """What MicroPython will keep as names: attributes, arguments, globals and short strings."""
    global_names = {name for module in modules for name in module.names}
    uses: Counter[str] = Counter()
    for node in ast.walk(ast.Module(code, [])):
        if isinstance(node, ast.Attribute):
            uses[node.attr] += 1
        elif isinstance(node, ast.arg):
            uses[node.arg] += 1
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            uses[node.name] += 1
        elif isinstance(node, ast.Name) and node.id in global_names:
            uses[node.id] += 1
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            uses[node.value] += len(node.value) <= _LONGEST_SHORT_STRING
    return +uses


def _mention(names: list[str]) -> str:
    """A line that never runs, but has the compiler number these names before any others."""
    texts = [f"__name__.{n}" if n.isidentifier() and not iskeyword(n) else repr(n) for n in names]
    return f"__name__ or [{', '.join(texts)}]" if names else ""
