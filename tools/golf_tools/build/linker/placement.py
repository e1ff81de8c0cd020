"""Decides where each piece goes. There are three places:

- It *lasts* if the main loop can run it. It is in its package's root bundle.
- It *starts up* if it is needed only before the loop. It is there too, and is then freed.
- Otherwise only code that loads on use needs it, and each such bundle gets its own copy. That goes
  for the functions and methods of any module. Classes and variables have an identity, so those of
  a module that stays loaded are never copied.
"""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from golf_tools.build.linker.copies import notices
from golf_tools.build.linker.loader import KEEP, loader_module
from golf_tools.build.linker.pieces import Of, Piece, Use, When, short_name
from golf_tools.build.linker.policy import Policy
from golf_tools.build.linker.reach import Graph, closure
from golf_tools.build.linker.syntax import replaced

# Screens open over one another, so many copies of a function would take more heap than one.
_MOST_COPIES = 3


def public_pieces(graph: Graph, policy: Policy) -> list[Piece]:
    """What outsiders may use."""
    found = []
    for name in policy.public:
        found.append(graph.globals[name])
        for kind in graph.lineage(name):
            members = graph.members[kind]
            found += [m for m in members if m.short_name == "__init__" or m.short_name[0] != "_"]
    return found


def root_pieces(graph: Graph, policy: Policy) -> list[Piece]:
    """What must be kept, though nothing in the program may use it."""
    names = [policy.main] if policy.main else []
    if policy.on_use:
        names.append(f"{loader_module(policy)}:{KEEP}")
    return [*(graph.globals[name] for name in names), *public_pieces(graph, policy)]


class Placement:
    def __init__(self, graph: Graph, policy: Policy) -> None:
        self.graph = graph
        self.policy = policy
        self._public = public_pieces(graph, policy)
        self.main = graph.globals[policy.main] if policy.main else None
        self._roots = root_pieces(graph, policy)
        self.live = graph.live(self._roots)
        self._live_in_order = [piece for piece in graph.pieces if piece in self.live]
        self._needs = {piece: list(self._find_needs(piece)) for piece in self.live}
        self._resident_modules = self._find_resident_modules()
        self._movable_methods = self._find_movable_methods()
        self._entries = self._find_entries()

        self.starting = closure(self._run_at_start(), self._resident_needs)
        self.lasting: set[Piece] = set()
        self.on_use: dict[str, set[Piece]] = {}  # each such module's bundle
        must_last = set(self._needed_after_start())
        while must_last:
            self.lasting = closure(self.lasting | must_last, self._resident_needs)
            must_last = self._fill_bundles() - self.lasting

    def loads_on_use(self, user: Piece, use: Use) -> str:
        """The module that this use has to load, or "" if it loads none."""
        if use.is_attribute or use.when is When.LOADING:
            return ""
        target = self.graph.globals[use.name]
        is_apart = target.module in self.policy.on_use and target.family != user.family
        return target.module if is_apart else ""

    def targets(self, user: Piece, use: Use) -> list[Piece]:
        return [target for target in self.graph.targets(user, use) if target in self.live]

    def freed(self) -> list[Piece]:
        """What only starts up."""
        spent = self.starting - self.lasting - {self.main} if self.main else set()
        return [
            piece
            for piece in self._live_in_order
            if piece in spent and (piece.is_function or not piece.owner)
        ]

    def _find_needs(self, piece: Piece) -> Iterator[tuple[Use, Piece]]:
        """What must be at hand for this piece to run, less what it loads for itself."""
        for use in piece.survey.uses:
            if not self.loads_on_use(piece, use):
                yield from ((use, target) for target in self.targets(piece, use) if target.module)

    def _is_resident(self, piece: Piece) -> bool:
        return piece.module in self._resident_modules

    def _resident_needs(self, piece: Piece) -> list[Piece]:
        return [target for _, target in self._needs[piece] if self._is_resident(target)]

    def _find_resident_modules(self) -> set[str]:
        """The roots' and the lasting modules, and all that those need at hand."""
        modules = {piece.module for piece in self._roots} - set(self.policy.on_use)
        modules |= {*self.policy.lasting, *self._modules_with_one_copy()}
        while True:
            needed = set()
            for piece in self._live_in_order:
                for use, target in self._needs[piece] if piece.module in modules else ():
                    if use.is_attribute:
                        continue
                    if target.module in self.policy.on_use:
                        name = short_name(use.name)
                        problem = f"it stays loaded, so it may use {name} only inside a function"
                        raise piece.refuse(piece.node, problem)
                    needed.add(target.module)
            if needed <= modules:
                return modules
            modules |= needed

    def _modules_with_one_copy(self) -> Iterator[str]:
        """Those with a global of which a second copy would be noticed."""
        for piece in self._live_in_order:
            for notice in notices(piece):
                target = self.graph.globals[notice.name]
                if target.module and (notice.is_change or target.is_class or target.is_function):
                    if target.module in self.policy.on_use:
                        raise piece.refuse(notice.node, notice.problem)
                    yield target.module

    def _find_movable_methods(self) -> set[Piece]:
        """Those that can be called as plain functions: each use is a call that means no other."""
        stored = {name for piece in self.live for name, _ in piece.survey.stores}
        movable = {
            piece
            for piece in self.live
            if piece.has_self
            and "super" not in piece.survey.plain_names
            and piece.short_name not in stored
            and not any(use.when is When.LOADING and use.is_attribute for use in piece.survey.uses)
        }
        for piece in self.live:
            for use in piece.survey.uses:
                targets = self.targets(piece, use)
                if targets and not self._is_certain(use, targets):
                    movable.difference_update(targets)
        return movable

    def _is_certain(self, use: Use, targets: list[Piece]) -> bool:
        is_ours = use.of is Of.SELF or (
            use.of is Of.OBJECT and use.name not in self.policy.foreign_methods
        )
        return is_ours and len(targets) == 1 and (use.is_call or _is_property(targets[0]))

    def _run_at_start(self) -> list[Piece]:
        """Besides the main function, loading a bundle makes all its classes and variables."""
        defined = [p for p in self.live if self._is_resident(p) and not p.is_function]
        defined += [
            target
            for piece in self.live
            for use, target in self._needs[piece]
            if use.when is When.LOADING and self._is_resident(piece) and self._is_resident(target)
        ]
        return [self.main, *defined] if self.main else defined

    def _needed_after_start(self) -> Iterator[Piece]:
        """What outsiders and the loop use, and what the start leaves behind to run later."""
        yield from (p for p in self._roots if self._is_resident(p) and p is not self.main)
        if self.main:
            assert isinstance(self.main.node, ast.FunctionDef)
            loop = replace(self.main, node=replaced(self.main.node, body=self.main.node.body[-1:]))
            yield from (target for _, target in self._find_needs(loop) if self._is_resident(target))
        for piece in self.starting:
            if piece.is_class:
                yield from (m for m in self.graph.always_with(piece) if m.is_function)
            for use, target in self._needs[piece]:
                is_handed_on = target.is_function and not (use.is_call or _is_property(target))
                if self._is_resident(target) and (is_handed_on or use.when is When.LATER):
                    yield target

    def _find_entries(self) -> dict[str, set[Piece]]:
        """What is asked of each module that loads on use."""
        entries = defaultdict(set)
        for piece in self._public:
            if piece.module in self.policy.on_use:
                entries[piece.module].add(piece)
        for piece in self.live:
            for use in piece.survey.uses:
                if module := self.loads_on_use(piece, use):
                    entries[module].update(self.targets(piece, use))
        return entries

    def _can_be_copied(self, piece: Piece) -> bool:
        if not self._is_resident(piece):
            return True
        if any("viper" in decorator for decorator in piece.decorators):
            return False  # machine code is large, and a desktop MicroPython never frees all of it
        return piece in self._movable_methods if piece.owner else piece.is_function

    def _fill_bundles(self) -> set[Piece]:
        """Give each its copies. Returns what they need that has to last instead."""
        must_last = set()

        def copies_needed(piece: Piece) -> Iterator[Piece]:
            if piece.is_class:
                yield from self.live.intersection(self.graph.members[piece.names[0]])
            for _, target in self._needs[piece]:
                comes_with_its_class = target.owner and not self._is_resident(target)
                if target in self.lasting or comes_with_its_class:
                    continue
                if self._can_be_copied(target):
                    yield target
                else:
                    must_last.add(target)

        for module, entries in sorted(self._entries.items()):
            self.on_use[module] = closure([p for p in entries if not p.owner], copies_needed)
            must_last.update(filter(self._is_resident, entries))  # an inherited `__init__`
        # A family's bundles are seldom loaded together, so they count as one.
        families: dict[str, set[Piece]] = defaultdict(set)
        for module, pieces in self.on_use.items():
            families[module.partition("#")[0]] |= pieces
        copies = Counter(piece for pieces in families.values() for piece in pieces)
        must_last.update(p for p in copies if self._is_resident(p) and copies[p] > _MOST_COPIES)
        return must_last


def _is_property(piece: Piece) -> bool:
    return piece.decorators == ["property"]
