"""Imports within golf_tools point one way."""

from support.imports import GRAPH, layer

# The folders and top-level modules, from the top down. Each may import only from the rows below.
ROWS = [
    {"__main__"},
    {"cli"},
    {"commands", "manual", "bake"},
    {"bench"},
    {"emulator", "web", "ratings", "practice", "tour"},
    {"device", "window", "players", "solver"},
    {"build", "image", "saves", "sim"},
    {"profiles"},
    {"layouts", "steps"},
    {"files", "npm"},
    {"errors", "paths", "workers"},
    {""},  # the package's own __init__.py
]
DEPTH = {name: depth for depth, row in enumerate(ROWS) for name in row}
LAYER = {module: layer(module)[1] for module in GRAPH if layer(module)[0] == "golf_tools"}


def test_every_folder_has_a_row():
    assert set(LAYER.values()) == set(DEPTH)


def test_no_import_runs_back_up_or_sideways():
    wrong = [
        f"{module} imports {imported}"
        for module, own in LAYER.items()
        for imported in sorted(GRAPH[module] & LAYER.keys())
        if LAYER[imported] != own and DEPTH[LAYER[imported]] <= DEPTH[own]
    ]
    assert not wrong
