"""Turns the source's many small modules into the few files that a board loads, called bundles.

On a board every module, function and name costs heap, and every file 4 KB of flash. Nothing is
imported or run to link the source, and code whose meaning might change is refused. The steps are:

1. `program` reads each module, and works out its constants.
2. `flatten` cuts the modules into `pieces`: single functions, classes, methods and variables.
   `on_call` makes plain functions of the methods that are to load when they are called.
3. `fold` writes in what is known about one board, and drops the branches that this rules out.
4. `reach` finds which pieces can run at all.
5. `placement` decides which of them stay loaded, which only start up, and which load on use.
6. `aliases` gives names that take no heap, and `bundles` writes the source of each bundle.
   Those that load on use share one file, which `loader` reads.

`scripts` adapts a test's or a benchmark's script to the result.
"""


class LinkError(Exception):
    """The source does something that the linker cannot keep the meaning of."""
