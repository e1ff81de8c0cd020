"""The linker's unit is the piece: one function, class, member of a class, variable or import.

In a piece's tree, a name shows what it stands for:

- `golf_core.game.cards:rank_of` is one of the program's globals,
- `:array.array` is imported from outside the program,
- `.title` is a member of the class, named in the class's own body,
- and any plain name is a local variable or a builtin.
"""

import ast
from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from golf_tools.build.linker import LinkError
from golf_tools.build.linker.syntax import children, is_literal, name_of, text_in, walk

LOOK_UPS = ("getattr", "hasattr", "setattr", "delattr")
_KEYWORDS_AS_TEXTS = ("dict", "format", "update")


def is_global(name: str) -> bool:
    return ":" in name


def short_name(name: str) -> str:
    """As the source spells it."""
    return name.rpartition(":")[2].rpartition(".")[2]


def is_special(name: str) -> bool:
    """Whether the interpreter itself looks for this name."""
    return name.startswith("__")


def named_tuple_fields(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Call) and name_of(node.func) == ":collections.namedtuple":
        return text_in(node.args[1]).split()
    return []


class Of(Enum):
    """What a name is looked up in."""

    GLOBALS = auto()
    BASES = auto()  # the globals, but only to inherit from the class
    SELF = auto()
    SUPER = auto()
    OBJECT = auto()
    ANYTHING = auto()  # it may be a class, so a method found there may want no `self`


class When(Enum):
    LOADING = auto()  # as the piece is defined
    CALLED = auto()
    LATER = auto()  # in a closure or a generator, which can outlive the call


class Use(NamedTuple):
    name: str
    of: Of
    is_call: bool
    when: When

    @property
    def is_attribute(self) -> bool:
        return self.of not in (Of.GLOBALS, Of.BASES)


@dataclass(frozen=True, eq=False)
class Piece:
    names: tuple[str, ...]  # the globals or members that it defines: one, as a rule
    module: str  # "" for an import from outside
    node: ast.stmt  # a class's has no body, since its members are pieces of their own
    owner: str = ""  # a member's class

    def __repr__(self) -> str:
        return self.owner + self.names[0]

    @property
    def short_name(self) -> str:
        return short_name(self.names[0])

    @property
    def package(self) -> str:
        return self.module.partition(".")[0]

    @property
    def family(self) -> str:
        """Its module. `on_call` gives each of a class's methods a module `family#method`."""
        return self.module.partition("#")[0]

    @property
    def is_function(self) -> bool:
        return isinstance(self.node, ast.FunctionDef)

    @property
    def is_class(self) -> bool:
        return isinstance(self.node, ast.ClassDef)

    @property
    def decorators(self) -> list[str]:
        return [ast.unparse(each) for each in getattr(self.node, "decorator_list", ())]

    @cached_property
    def has_self(self) -> bool:
        """Whether `self` means an instance of its class throughout."""
        if not self.owner or not isinstance(self.node, ast.FunctionDef):
            return False
        is_first = [argument.arg for argument in self.node.args.args[:1]] == ["self"]
        return is_first and self.decorators in ([], ["property"])

    @cached_property
    def survey(self) -> "Survey":
        return Survey(self)

    def looked_up_in(self, receiver: ast.expr) -> Of:
        """For an attribute of this expression."""
        if self.has_self and name_of(receiver) == "self":
            return Of.SELF
        if isinstance(receiver, ast.Call) and name_of(receiver.func) == "super":
            return Of.ANYTHING if receiver.args else Of.SUPER
        return Of.ANYTHING if is_global(name_of(receiver)) else Of.OBJECT

    def refuse(self, node: ast.AST, problem: str) -> LinkError:
        return LinkError(f"{self.module}, line {getattr(node, 'lineno', 1)}: {problem}")


class Survey(ast.NodeVisitor):
    """Every name in a piece, by the part that it plays."""

    def __init__(self, piece: Piece) -> None:
        self.uses: Counter[Use] = Counter()
        self.stores: Counter[tuple[str, Of]] = Counter()  # attributes that it sets
        self.keywords: set[str] = set()  # arguments that it passes by name, or must be passed so
        self.texts: set[str] = set()
        self.loose_texts: set[str] = set()  # those that are not in a literal tuple
        self.plain_names: set[str] = set()
        self.arguments: list[str] = []
        self._piece = piece
        self._when = When.LOADING
        self.imported: dict[str, str] = {}  # the local variables that stand for globals
        if piece.module:
            self.visit(piece.node)

    def generic_visit(self, node: ast.AST) -> None:
        for child in children(node):
            self.visit(child)

    def _note(self, name: str, of: Of, *, is_call: bool) -> None:
        self.uses[Use(name, of, is_call, self._when)] += 1

    def _visit_at(self, when: When, *nodes: ast.AST) -> None:
        before = self._when
        self._when = when
        for node in nodes:
            self.visit(node)
        self._when = before

    def visit_Constant(self, node: ast.Constant) -> None:
        if isinstance(node.value, str):
            self.texts.add(node.value)
            self.loose_texts.add(node.value)

    def visit_Tuple(self, node: ast.Tuple) -> None:
        if is_literal(node):
            self.texts.update(map(text_in, walk(node)))
        else:
            self.generic_visit(node)

    def visit_Name(self, node: ast.Name, is_call: bool = False) -> None:
        name = self.imported.get(node.id, node.id)
        if not isinstance(node.ctx, ast.Load):
            if name.startswith("."):
                self.stores[name[1:], Of.ANYTHING] += 1
            elif not is_global(name):
                self.plain_names.add(name)
        elif is_global(name):
            self._note(name, Of.GLOBALS, is_call=is_call)
        elif name.startswith("."):
            self._note(name[1:], Of.ANYTHING, is_call=False)
        else:
            self.plain_names.add(name)

    def visit_Attribute(self, node: ast.Attribute, is_call: bool = False) -> None:
        of = self._piece.looked_up_in(node.value)
        if isinstance(node.ctx, ast.Load):
            self._note(node.attr, of, is_call=is_call)
        else:
            self.stores[node.attr, of] += 1
        self.visit(node.value)

    def visit_Call(self, node: ast.Call) -> None:
        if isinstance(node.func, ast.Name):
            self.visit_Name(node.func, is_call=True)
        elif isinstance(node.func, ast.Attribute):
            self.visit_Attribute(node.func, is_call=True)
        else:
            self.visit(node.func)
        keywords = [keyword.arg for keyword in node.keywords if keyword.arg]
        self.keywords.update(keywords)
        if getattr(node.func, "attr", name_of(node.func)) in _KEYWORDS_AS_TEXTS:
            self.texts.update(keywords)
        if fields := named_tuple_fields(node):
            self.stores.update((field, Of.ANYTHING) for field in fields)
            return
        if name_of(node.func) in LOOK_UPS:
            self._note_look_up(node)
        self._visit_at(self._when, *node.args, *node.keywords)

    def _note_look_up(self, call: ast.Call) -> None:
        """Data may give a name to `setattr`. Whoever links must then know the data's names."""
        name = text_in(call.args[1])
        only_sets = name_of(call.func) == "setattr"
        if name and only_sets:
            self.stores[name, Of.ANYTHING] += 1
        elif name:
            self._note(name, Of.ANYTHING, is_call=False)
        elif not only_sets:
            raise self._piece.refuse(call, "spell out the name of the attribute")

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        for base in node.bases:
            if is_global(name_of(base)):
                self._note(name_of(base), Of.BASES, is_call=False)
            else:
                self.visit(base)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> None:
        self._visit_at(self._when, node.args, *node.decorator_list)
        if node is not self._piece.node:
            self.plain_names.add(node.name)
            self._visit_at(When.LATER, *node.body)
        elif any(isinstance(part, ast.Yield | ast.YieldFrom) for part in walk(node)):
            self._visit_at(When.LATER, *node.body)
        else:
            self._visit_at(When.CALLED, *node.body)

    def visit_Lambda(self, node: ast.Lambda) -> None:
        self.visit(node.args)
        self._visit_at(When.LATER, node.body)

    def visit_GeneratorExp(self, node: ast.GeneratorExp) -> None:
        self._visit_at(When.LATER, *children(node))

    def visit_arguments(self, node: ast.arguments) -> None:
        self.keywords.update(argument.arg for argument in node.kwonlyargs)
        self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> None:
        self.plain_names.add(node.arg)
        self.arguments.append(node.arg)

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> None:
        if node.name:
            self.plain_names.add(node.name)
        self.generic_visit(node)

    def visit_alias(self, node: ast.alias) -> None:
        local = node.asname or node.name
        if not is_global(node.name):
            self.plain_names.add(local)
        else:
            self.imported[local] = node.name
            self._note(node.name, Of.GLOBALS, is_call=True)  # it goes no further by itself
