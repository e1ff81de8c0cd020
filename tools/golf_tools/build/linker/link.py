"""The linker's way in."""

from collections.abc import Collection
from dataclasses import replace

from golf_tools.build.linker.aliases import Aliases, Rom, Spelling
from golf_tools.build.linker.bundles import Bundles
from golf_tools.build.linker.flatten import flatten
from golf_tools.build.linker.fold import fold
from golf_tools.build.linker.loader import LOADER_SOURCE, loader_module
from golf_tools.build.linker.on_call import split_methods
from golf_tools.build.linker.placement import Placement, root_pieces
from golf_tools.build.linker.policy import Policy
from golf_tools.build.linker.program import Program
from golf_tools.build.linker.reach import Graph
from golf_tools.build.linker.scripts import adapt


class Linker:
    """Does once all the work that is the same for every board."""

    def __init__(
        self,
        sources: dict[str, str],
        policy: Policy,
        rom: Rom | None = None,
        data_names: Collection[str] = (),
    ) -> None:
        """With a `rom`, names get aliases. `data_names` are the attributes that data files set."""
        self._program = Program(sources | {loader_module(policy): LOADER_SOURCE})
        self._pieces = flatten(self._program)
        self._pieces = list(split_methods(self._pieces, policy.on_call))
        methods = {piece.module for piece in self._pieces if piece.module != piece.family}
        in_rom = {*rom.spare, *rom.others} if rom else set()
        self._policy = policy = replace(
            policy,
            on_use={*policy.on_use, *methods},
            foreign_methods={*policy.foreign_methods, *in_rom, *data_names},
        )
        graph = Graph(self._pieces)
        self.spelling = Spelling(graph, policy)
        if rom:
            live = graph.live(root_pieces(graph, policy))
            self.spelling = Aliases(graph, live, policy, rom, data_names)

    def link(self, absent: Collection[str] = (), **facts: str) -> Bundles:
        """For one board. It lacks the `absent` modules, and each fact is an attribute's value."""
        graph = Graph(fold(self._pieces, facts, absent))
        return Bundles(Placement(graph, self._policy), self.spelling)

    def adapt(self, script: str, bundles: Bundles) -> str:
        """A script that imports from the source's modules, as one that works with the bundles."""
        return adapt(script, self._program, bundles)
