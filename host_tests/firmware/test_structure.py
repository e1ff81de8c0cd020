"""The layers and seams of docs/development.md."""

import re
from graphlib import TopologicalSorter

import pytest

from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services
from support.imports import GRAPH, SOURCES, layer
from support.screens import NAMES, screen_class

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
    "input": "parts gfx",
    "storage": "parts",
    "power": "parts",
    "ui": "parts gfx storage input",
    "table": "parts gfx input text ui",
    "screens": "parts gfx storage input text ui table",
    "leaving": "text ui screens",
    "game_flow": "input ui screens leaving",
    "chores": "power ui",
    "notices": "parts ui screens",
    "recovery": "storage ui screens game_flow chores",
    "app": "parts gfx storage input ui screens chores notices recovery",
    "wiring": "parts gfx input ui app",
    "inputs": "parts drivers",
    "start": "parts gfx storage power heap drivers inputs app wiring",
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
        ("sys", {"start"}),
        ("os", {"start", "storage"}),
    ],
)
def test_the_platform_is_known_only_at_the_edges(name, owners):
    users = [m for m in GRAPH if name in GRAPH[m] and not m.startswith("golf_tools")]
    assert {layer(module)[1] for module in users} == owners


def test_a_driver_imports_machine_only_for_its_types():
    for module in (m for m in SOURCES if m.startswith("golf_firmware.drivers")):
        assert not re.search(r"^(import|from) machine", SOURCES[module], re.MULTILINE)


def test_every_service_that_is_declared_is_there_once_the_game_has_started(power_on):
    assert set(Services.__annotations__) <= set(vars(power_on().services))


@pytest.mark.parametrize("module", NAMES)
def test_a_screen_has_its_own_name_and_a_description(module):
    kind = screen_class(module)
    assert kind.name + "Screen" == kind.__name__ and kind.describe is not Screen.describe


def test_nothing_tells_screens_apart_by_their_classes_or_attributes():
    sniffs = re.compile(r"(hasattr|isinstance|type)\((\w+\.)*(screen\b|stack\[-1\])")
    assert not [module for module, source in SOURCES.items() if sniffs.search(source)]
