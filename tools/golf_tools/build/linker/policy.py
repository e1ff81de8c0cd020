"""What the linker has to be told about a program, since the source cannot say it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Policy:
    # For each package, from the lowest up, the name of its one bundle that stays loaded.
    roots: Sequence[str]
    # The globals that outsiders use, each as `module:name`. They keep their names, as do the
    # public members of those that are classes.
    public: Collection[str]
    # A function, as `module:name`, whose last statement runs until the power goes. Whatever only
    # its earlier statements use is freed before that. It keeps its name.
    main: str = ""
    # These modules load when a function uses them, and last only while something holds their code.
    on_use: Collection[str] = ()
    # These methods load when they are called: `module:Class.method`, or all of `module:Class`.
    on_call: Collection[str] = ()
    # These modules stay loaded even if only code that loads on use needs them.
    lasting: Collection[str] = ()
    # The names of methods that objects from outside the program may have too.
    foreign_methods: Collection[str] = ()
