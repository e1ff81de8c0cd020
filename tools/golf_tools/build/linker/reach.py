"""Finds what each use of a name may lead to, and so which pieces can run at all.

Types are not known. So `thing.draw` may mean the `draw` of any class, though `self.draw` can only
mean that of a class in the same family.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable

from golf_tools.build.linker.pieces import Of, Piece, Use, is_special
from golf_tools.build.linker.syntax import name_of

# The interpreter calls these on streams, mappings, iterators, block devices and file systems.
_CALLED_BY_INTERPRETER = {"read", "readinto", "write", "ioctl", "keys", "send", "throw", "close"}
_CALLED_BY_INTERPRETER |= {"readblocks", "writeblocks", "mount", "umount", "stat", "open"}


class Graph:
    def __init__(self, pieces: list[Piece]) -> None:
        self.pieces = pieces
        self.globals = {name: p for p in pieces if not p.owner for name in p.names}
        self.members: dict[str, list[Piece]] = defaultdict(list)  # by class
        self._methods: dict[str, list[Piece]] = defaultdict(list)  # by name
        self._known: dict[tuple[str, str, Of], list[Piece]] = {}
        for piece in pieces:
            if piece.owner:
                self.members[piece.owner].append(piece)
                if piece.is_function:
                    self._methods[piece.short_name].append(piece)

    def lineage(self, kind: str) -> list[str]:
        """A class and its bases, as far as they are the program's own."""
        piece = self.globals.get(kind)
        if not piece or not piece.is_class:
            return []
        bases = getattr(piece.node, "bases", [])
        return [kind, *(self.lineage(name_of(bases[0])) if bases else ())]

    def is_exception(self, name: str) -> bool:
        eldest = self.lineage(name)[-1:]
        bases = [base for kind in eldest for base in getattr(self.globals[kind].node, "bases", [])]
        return any(name_of(base).endswith(("Error", "Exception")) for base in bases)

    def methods_named(self, name: str) -> list[Piece]:
        return self._methods.get(name, [])

    def _inherited(self, name: str, lineage: list[str]) -> list[Piece]:
        return [m for kind in lineage for m in self.methods_named(name) if m.owner == kind][:1]

    def targets(self, user: Piece, use: Use) -> list[Piece]:
        """The pieces that this use may need."""
        owner = user.owner if use.of in (Of.SELF, Of.SUPER) else ""
        key = (owner, use.name, use.of)
        if key not in self._known:
            self._known[key] = self._find_targets(*key)
        return self._known[key]

    def _find_targets(self, owner: str, name: str, of: Of) -> list[Piece]:
        if of is Of.BASES:
            return [self.globals[name]]
        if of is Of.GLOBALS:
            return [self.globals[name], *self._inherited("__init__", self.lineage(name))]
        if of is Of.SUPER:
            return self._inherited(name, self.lineage(owner)[1:])
        if of is Of.SELF:
            below = [m for m in self.methods_named(name) if owner in self.lineage(m.owner)[1:]]
            return self._inherited(name, self.lineage(owner)) + below
        return self.methods_named(name)

    def always_with(self, kind: Piece) -> list[Piece]:
        """The members that a class needs even if no code names them."""
        return [
            member
            for member in self.members.get(kind.names[0], ())
            if not member.is_function
            or member.short_name in _CALLED_BY_INTERPRETER
            or (is_special(member.short_name) and member.short_name != "__init__")
        ]

    def live(self, roots: Iterable[Piece]) -> set[Piece]:
        """All that can run. A method can only if its class is in use."""
        live: set[Piece] = set()
        wanted: set[Piece] = set()  # methods, whether or not their classes are in use
        waiting = list(roots)
        while waiting:
            piece = waiting.pop()
            if piece.owner and self.globals[piece.owner] not in live:
                wanted.add(piece)
            elif piece not in live:
                live.add(piece)
                for use in piece.survey.uses:
                    waiting += self.targets(piece, use)
                if piece.is_class:
                    waiting += self.always_with(piece)
                    waiting += wanted.intersection(self.members[piece.names[0]])
        return live


def closure(roots: Iterable[Piece], needs: Callable[[Piece], Iterable[Piece]]) -> set[Piece]:
    """The roots, what they need, what that needs, and so on."""
    found: set[Piece] = set()
    waiting = list(roots)
    while waiting:
        piece = waiting.pop()
        if piece not in found:
            found.add(piece)
            waiting += needs(piece)
    return found
