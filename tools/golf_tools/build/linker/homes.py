"""Says which bundle has each piece, and so how other code reaches it."""

from collections.abc import Collection

from golf_tools.build.linker.aliases import Spelling
from golf_tools.build.linker.loader import KEEP, LOAD, loader_module, package_of
from golf_tools.build.linker.pieces import Piece
from golf_tools.build.linker.placement import Placement
from golf_tools.build.linker.writing import Links


class Homes:
    def __init__(self, placement: Placement, spelling: Spelling) -> None:
        self.placement = placement
        self.spelling = spelling
        self.graph = placement.graph
        self.roots = list(placement.policy.roots)
        self.resident = placement.starting | placement.lasting
        self.contents = {
            root: {p for p in self.resident if self.root_of(p) == root} for root in self.roots
        }
        self.lasting_texts = {text for piece in self.resident for text in piece.survey.loose_texts}
        self.contents |= placement.on_use
        self.packed = list(placement.on_use)  # each is named for its module, and known by its place

    def root_of(self, piece: Piece) -> str:
        return next(root for root in self.roots if package_of(root) == piece.package)

    def home(self, piece: Piece) -> str:
        """The bundle to import a global from, or "" if there is none."""
        if piece in self.resident:
            return self.root_of(piece)
        return piece.module if piece in self.placement.on_use.get(piece.module, ()) else ""

    def loader(self, name: str) -> str:
        """The full name of one of the loader's functions."""
        return f"{loader_module(self.placement.policy)}:{name}"

    def label(self, bundle: str) -> str:
        """What a traceback calls a packed bundle. It borrows a name, so as to take no heap."""
        own = [piece for piece in self.graph.pieces if piece.module == bundle and not piece.owner]
        present = [piece for piece in own if piece in self.contents[bundle]]
        classes = [piece for piece in present if piece.is_class]
        return self.spelling.globals[(classes or present)[-1].names[0]]

    def import_line(self, name: str, local: str) -> str:
        """How a script gets a global that has a home."""
        piece = self.graph.globals[name]
        spelt = self.spelling.globals[name]
        if piece in self.resident:
            return f"from {self.root_of(piece)} import {spelt} as {local}"
        keep = self.spelling.globals[self.loader(KEEP)]
        number = self.packed.index(piece.module)
        # The loader finds no other file, so the root that the bundle imports from must come first.
        line = f"__import__({self.root_of(piece)!r}); from {self.roots[0]} import {keep} as {local}"
        return f"{line}; {local} = {local}({number}).{spelt}"

    def links(self, piece: Piece, at_hand: Collection[Piece], *, is_root: bool) -> Links:
        """For a piece that is written among those `at_hand`."""
        placement = self.placement
        loads = set()
        moved = set()
        for use in piece.survey.uses:
            if not use.is_attribute:
                target = self.graph.globals[use.name]
                if placement.loads_on_use(piece, use) and target not in at_hand:
                    loads.add((use.name, self.packed.index(target.module)))
            elif not is_root:
                for method in placement.targets(piece, use):
                    if method in at_hand and self.graph.globals[method.owner] not in at_hand:
                        moved.add(((use.name, use.of), method))
        # What a package hands to outsiders stays loaded, as they would expect.
        loader = self.loader(KEEP if piece.short_name == "__getattr__" else LOAD)
        return Links(loader if loads else "", frozenset(loads), frozenset(moved))
