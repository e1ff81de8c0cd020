"""Turns the source's many small modules into the few that a board loads, called bundles.

On a board every module, function and name costs heap, and every file 4 KB of flash. Nothing is
imported or run to link the source, and code whose meaning might change is refused.

`link` is the way in, and `policy` is what it must be told. It takes these steps:

1. `program` reads each module, and works out its constants.
2. `flatten` cuts the modules into `pieces`: single functions, classes, methods and variables.
3. `on_call` makes plain functions of the methods that are to load when they are called.
4. `aliases` chooses names that take no heap.
5. `fold` writes in what is known about one board, and drops the branches that this rules out.
6. `reach` finds which pieces can run at all.
7. `placement` decides which of them last, which only start up, and which load on use.
8. `bundles` gives the source of each bundle, through `homes`, `file` and `writing`.

Each package has a root bundle, which stays loaded. The others share one file, which `loader` reads.
`scripts` adapts a test's or a benchmark's script to the result.
"""


class LinkError(Exception):
    """The source does something that the linker cannot keep the meaning of."""
