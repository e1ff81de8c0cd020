"""The layers and seams of docs/development.md."""

import inspect
import re
from graphlib import TopologicalSorter

import pytest

from support.imports import GRAPH, SOURCES, layer
from support.screens import NAMES, screen_class

MENU, ROUNDS = "golf_firmware.screens.menu", "golf_firmware.screens.rounds"

# Each layer, and the others that it may import. All of the firmware may import the core.
_CORE = {
    "errors": "",
    "viper": "",
    "game": "errors",
    "deals": "errors viper game",
    "advice": "viper game",
    "progress": "errors game deals",
    "save": "errors game deals progress",
    "": "errors game advice",
}
_FIRMWARE = {
    "": "",
    "parts": "",
    "heap": "",
    "drivers": "parts",
    "gfx": "parts storage",
    "text": "gfx",
    "input": "parts gfx ui",
    "table": "gfx text",
    "storage": "parts",
    "power": "parts",
    "ui": "parts gfx input text",
    "screens": "parts gfx storage input text table ui",
    "app": "parts gfx storage input ui power",
    "inputs": "parts drivers",
    "start": "parts gfx storage input ui power heap drivers inputs app",
}


def test_there_is_no_import_cycle():
    assert set(TopologicalSorter(GRAPH).static_order()) >= set(SOURCES)


def test_imports_point_down_the_layers():
    def allowed(importer, imported):
        (package, own), (other_package, other) = layer(importer), layer(imported)
        if package != other_package:
            order = ["golf_core", "golf_firmware", "golf_tools"]
            return order.index(package) > order.index(other_package)
        if package == "golf_core":
            return other in (own, *_CORE[own].split())
        return package == "golf_tools" or other in (own, "", *_FIRMWARE[own].split())

    assert not [(m, i) for m in GRAPH for i in GRAPH[m] if i in SOURCES and not allowed(m, i)]


@pytest.mark.parametrize(
    ("name", "owners"),
    [
        ("machine", {"start", "drivers"}),
        ("time", {"start"}),
        ("gc", {"heap"}),
        ("sys", {"start", "heap"}),
        ("os", {"start", "storage"}),
    ],
)
def test_the_platform_is_known_only_at_the_edges(name, owners):
    users = [m for m in GRAPH if name in GRAPH[m] and not m.startswith("golf_tools")]
    assert {layer(module)[1] for module in users} == owners


def test_a_driver_imports_machine_only_for_its_types():
    for module in (m for m in SOURCES if m.startswith("golf_firmware.drivers")):
        assert not re.search(r"^(import|from) machine", SOURCES[module], re.MULTILINE)


@pytest.mark.parametrize("name", NAMES)
def test_a_screen_is_handed_what_it_needs_and_no_more(power_on, name):
    kind, offered = screen_class(name), power_on("display-pack").app.nav._offered
    parameters = list(inspect.signature(kind).parameters)[1:]
    if "for_table" in parameters:
        parameters[-1:] = screen_class("table").needs
    assert list(kind.needs) == parameters[: len(kind.needs)] and set(kind.needs) <= set(offered)


def test_every_screen_that_is_opened_by_name_exists():
    text = "".join(source for name, source in SOURCES.items() if name.startswith("golf_firmware"))
    opened = set(re.findall(r'nav\.(?:open|switch)\("(\w+)"', text))
    row = re.compile(r'^ +(?:rows.append\()?\("[A-Z].*, "([a-z_]+)"\)[,)]$', re.MULTILINE)
    opened.update(row.findall(SOURCES[MENU] + SOURCES[ROUNDS]))
    assert len(opened) > 15 and opened <= set(NAMES)
