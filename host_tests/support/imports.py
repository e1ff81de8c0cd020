"""Who imports whom, in the core, the firmware and the tools."""

import ast
from importlib.util import resolve_name

from golf_tools.paths import CORE, FIRMWARE

_PACKAGES = (CORE, FIRMWARE, CORE.parent / "tools" / "golf_tools")


def _paths():
    """Each module's file, by the module's name. A package's file is its __init__.py."""
    paths = {}
    for package in _PACKAGES:
        for path in sorted(package.rglob("*.py")):
            name = ".".join(path.relative_to(package.parent).with_suffix("").parts)
            paths[name.removesuffix(".__init__")] = path
    return paths


_PATHS = _paths()
SOURCES = {module: path.read_text("utf-8") for module, path in _PATHS.items()}


def _imports(module):
    """All of them: in functions, and those that are only for types."""
    is_package = _PATHS[module].name == "__init__.py"
    package = module if is_package else module.rpartition(".")[0]
    for node in ast.walk(ast.parse(SOURCES[module])):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                submodule = f"{source}.{alias.name}"
                yield submodule if submodule in SOURCES else source


GRAPH = {module: set(_imports(module)) for module in SOURCES}


def layer(module):
    """Its package, and the folder or module at the top of that. A package's own layer is ""."""
    package, _, rest = module.partition(".")
    return package, rest.partition(".")[0]
