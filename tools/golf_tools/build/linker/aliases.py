"""Chooses how each name is spelt in the bundles.

MicroPython keeps every name that it meets for good, unless it has that name in ROM already. So a
board's build gives the program's names aliases from among those. An alias is never a word that the
program uses, and no two functions share one, so a traceback can be turned back into real names.
"""

import builtins
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice, product
from string import ascii_lowercase, ascii_uppercase

from golf_tools.build.linker.pieces import Of, Piece, Use, When, is_special, short_name
from golf_tools.build.linker.placement import public_pieces
from golf_tools.build.linker.policy import Policy
from golf_tools.build.linker.reach import Graph

BUILTINS = frozenset((*dir(builtins), "micropython", "const", "uint", "ptr8", "ptr16", "ptr32"))
_REUSABLE = 16
_SEES_NAMES = ("__name__", "__qualname__", "__dict__", "__class__")


@dataclass(frozen=True)
class Rom:
    """The names that the interpreter has already."""

    spare: Sequence[str]  # they mean nothing to the compiler, so can be aliases
    others: Collection[str]


class Spelling:
    """Real names, changed only where two globals would clash. `Aliases` is a board's spelling."""

    def __init__(self, graph: Graph, policy: Policy) -> None:
        self.attributes: dict[str, str] = {}  # members and keywords too; only those that change
        self.globals = _real_names(graph, {*policy.public, policy.main})

    def attribute(self, piece: Piece, name: str, of: Of) -> str:
        return self.attributes.get(name, name)

    def as_function(self, method: Piece) -> str:
        """For a method that has become a plain function."""
        name = method.short_name
        return f"{short_name(method.owner)}_{name}"

    def variables(self, piece: Piece) -> dict[str, str]:
        """The piece's local variables that change. An imported one must not hide its global."""
        return {name: "_imported_" + name for name in piece.survey.imported}

    def hides_insides(self, piece: Piece) -> bool:
        """Whether the piece may lose what only an outsider would look at."""
        return False


def _real_names(graph: Graph, kept: Collection[str]) -> dict[str, str]:
    hidden_by: dict[str, set[str]] = defaultdict(set)
    taken: set[str] = set()
    for piece in graph.pieces:
        taken |= piece.survey.plain_names & BUILTINS
        for use in piece.survey.uses:
            if not use.is_attribute:
                hidden_by[use.name] |= piece.survey.plain_names
                if piece.owner and use.when is When.LOADING:
                    hidden_by[use.name].update(m.short_name for m in graph.members[piece.owner])
    names = {}
    for name in sorted(graph.globals, key=lambda name: name not in kept):
        spelt = short_name(name)
        while spelt in taken or spelt in hidden_by[name]:
            if name in kept:
                piece = graph.globals[name]
                raise piece.refuse(piece.node, f"{spelt} is public, and has another meaning")
            spelt += "_"
        taken.add(spelt)
        names[name] = spelt
    return names


class Aliases(Spelling):
    def __init__(
        self, graph: Graph, live: set[Piece], policy: Policy, rom: Rom, data_names: Collection[str]
    ) -> None:
        """`live` is all that runs on any board. Data sets the attributes in `data_names`."""
        super().__init__(graph, policy)
        self._graph = graph
        self._live = [piece for piece in graph.pieces if piece in live]
        self._public = set(public_pieces(graph, policy))
        self._in_rom = {*rom.spare, *rom.others}
        self._keywords = {name for piece in graph.pieces for name in piece.survey.keywords}
        self._refuse_looking_at_names()
        spare = self._spare(sorted(rom.spare, key=len), data_names)
        # Every function uses these for its arguments, and every class for its private attributes.
        self._reusable = list(islice(spare, _REUSABLE))
        self._private = self._name_private_attributes()
        # By alias: as a function's, as an attribute's, and perhaps as a class's or a variable's.
        self.real_names: dict[str, list[str]] = {}

        attributes = self._attributes_to_rename(data_names)
        globals_ = self._globals_to_rename({*policy.public, policy.main})
        # Data attributes and globals are looked up in different places, so they can share aliases.
        # The rest can also be local variables, or functions in a traceback.
        alone = self._keywords | {name[1:] for p in self._live if p.owner for name in p.names}
        alone |= {use.name for p in self._live if p.owner for use in _while_loading(p)}
        # A traceback never takes a class or a variable for a method, so those can share too.
        values = [n for n in globals_ if n not in alone and not graph.globals[n].is_function]
        for name in [name for name in attributes if name in alone]:
            self.attributes[name] = alias = self._give(next(spare), name, name)
            if values and self._is_only_a_method(name, policy):
                value = values.pop(0)
                globals_.remove(value)
                self.globals[value] = alias
                self.real_names[alias].append(short_name(value))
        for name in [name for name in globals_ if name in alone]:
            self.globals[name] = self._give(next(spare), short_name(name), short_name(name))
        attributes = [name for name in attributes if name not in alone]
        globals_ = [name for name in globals_ if name not in alone]
        while attributes or globals_:
            alias = next(spare)
            attribute = attributes.pop(0) if attributes else ""
            name = globals_.pop(0) if globals_ else ""
            self._give(alias, short_name(name) or attribute, attribute or short_name(name))
            if attribute:
                self.attributes[attribute] = alias
            if name:
                self.globals[name] = alias
        self._give_the_busiest_the_shortest()

    def _give_the_busiest_the_shortest(self) -> None:
        """Swap the aliases round. Each bundle spells out all that it uses, which takes flash."""
        modules: dict[str, set[str]] = defaultdict(set)  # that use each alias
        for piece in self._live:
            for name, _ in _attributes_in(piece):
                modules[self.attributes.get(name, name)].add(piece.module)
            for use in piece.survey.uses:
                if not use.is_attribute:
                    modules[self.globals[use.name]].add(piece.module)
        busiest = sorted(self.real_names, key=lambda alias: -len(modules[alias]))
        swap = dict(zip(busiest, sorted(busiest, key=len), strict=True))
        self.attributes = {name: swap[alias] for name, alias in self.attributes.items()}
        self.globals = {name: swap.get(spelt, spelt) for name, spelt in self.globals.items()}
        self.real_names = {swap[alias]: names for alias, names in self.real_names.items()}

    def attribute(self, piece: Piece, name: str, of: Of) -> str:
        renamed = self._private.get(piece.owner, {}) if of is Of.SELF else {}
        return renamed.get(name) or self.attributes.get(name, name)

    def as_function(self, method: Piece) -> str:
        is_alone = len(self._graph.methods_named(method.short_name)) == 1
        if is_alone and method.short_name in self.attributes:
            return self.attributes[method.short_name]
        return super().as_function(method)

    def variables(self, piece: Piece) -> dict[str, str]:
        """MicroPython keeps the names of arguments. Those never passed by name share a few."""
        survey = piece.survey
        reusable = map(self._reusable_name, count())
        names = super().variables(piece)
        for name in dict.fromkeys(survey.arguments):
            if name in self._keywords or piece in self._public:
                names[name] = self.attributes.get(name, name)
            elif name != "self" and name not in BUILTINS:
                names[name] = next(reusable)
        return names

    def hides_insides(self, piece: Piece) -> bool:
        return piece.is_class or piece not in self._public

    def _is_only_a_method(self, name: str, policy: Policy) -> bool:
        """Not if it is a keyword too, or if its alias may come to name a plain function."""
        methods = self._graph.methods_named(name)
        if not methods or name in self._keywords:
            return False
        return len(methods) > 1 or methods[0].module in policy.on_use

    def _reusable_name(self, number: int) -> str:
        return self._reusable[number] if number < _REUSABLE else f"_reused_{number}"

    def _give(self, alias: str, function: str, attribute: str) -> str:
        self.real_names[alias] = [function, attribute]
        return alias

    def _refuse_looking_at_names(self) -> None:
        for piece in self._live:
            for use in piece.survey.uses:
                if use.name in _SEES_NAMES:
                    raise piece.refuse(piece.node, f"{use.name} would show aliases")

    def _name_private_attributes(self) -> dict[str, dict[str, str]]:
        """By class. One that is only ever spelt `self._name` needs no name beyond its family."""
        pieces = self._graph.pieces
        elsewhere = {name[1:] for piece in pieces if piece.owner for name in piece.names}
        for piece in pieces:
            elsewhere.update(name for name, of in _attributes_in(piece) if of is not Of.SELF)
        families: dict[str, dict[str, str]] = {}
        for kind in [piece.names[0] for piece in pieces if piece.is_class]:
            bases = self._graph.lineage(kind)[1:]
            renamed = families[kind] = dict(families[bases[0]]) if bases else {}
            for member in self._graph.members[kind]:
                for name, _ in _attributes_in(member):
                    if name[0] == "_" and not is_special(name) and name not in elsewhere:
                        renamed.setdefault(name, self._reusable_name(len(renamed)))
        return families

    def _attributes_to_rename(self, data_names: Collection[str]) -> list[str]:
        """The most used first. One that is also a text is kept: data or a script may mean it."""
        counts: Counter[str] = Counter(sorted(data_names))
        ours = set(data_names)
        kept = set(self._in_rom)
        for piece in self._live:
            survey = piece.survey
            counts.update(name[1:] for name in piece.names if piece.owner)
            counts.update(sorted(survey.keywords))
            for name, of in _attributes_in(piece):
                if of is not Of.SELF or name not in self._private[piece.owner]:
                    counts[name] += 1
            ours.update(name[1:] for name in piece.names if piece.owner)
            ours.update(name for name, _ in survey.stores)
            ours.update(self._keywords.intersection(survey.arguments))
            kept.update(survey.texts)
        for piece in self._public:
            kept.update(name[1:] for name in piece.names if piece.owner)
            kept.update(piece.survey.arguments)
            kept.update(name for name, _ in piece.survey.stores if name[0] != "_")
        renamed = ours - kept
        return [name for name, _ in counts.most_common() if name in renamed and name[:2] != "__"]

    def _globals_to_rename(self, kept: Collection[str]) -> list[str]:
        """The most used first. An exception keeps its name, for whoever reads the error."""
        counts = Counter(n for p in self._live if p.module and not p.owner for n in p.names)
        for piece in self._live:
            counts.update(use.name for use in piece.survey.uses if use.name in counts)
        return [
            name
            for name, _ in counts.most_common()
            if name not in kept
            and self.globals[name] not in self._in_rom
            and not self._graph.is_exception(name)
        ]

    def _spare(self, in_rom: Sequence[str], data_names: Collection[str]) -> Iterator[str]:
        """When the names in ROM run out, the shortest new ones are the cheapest."""
        spelt = {*self.globals.values(), *data_names}
        for piece in self._graph.pieces:
            survey = piece.survey
            spelt.update(survey.plain_names, survey.texts, survey.keywords, [piece.short_name])
            spelt.update(name for name, _ in _attributes_in(piece))
        made_up = map("".join, product(ascii_uppercase, ascii_lowercase + "0123456789_"))
        for names in (in_rom, made_up, (f"A_{number}" for number in count())):
            yield from (name for name in names if name not in spelt)


def _while_loading(piece: Piece) -> Iterable[Use]:
    return (use for use in piece.survey.uses if use.when is When.LOADING)


def _attributes_in(piece: Piece) -> list[tuple[str, Of]]:
    loads = [(use.name, use.of) for use in piece.survey.uses if use.is_attribute]
    return [*piece.survey.stores, *loads]
