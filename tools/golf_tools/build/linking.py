"""How the firmware is linked for a board: what loads on use, and what each board leaves out."""

import ast
from functools import cache
from pathlib import Path

import golf_core
from golf_tools.build.checksums import ASSETS
from golf_tools.build.layout_keys import keys_in
from golf_tools.build.linker.aliases import Aliases, Rom
from golf_tools.build.linker.bundles import Bundles
from golf_tools.build.linker.link import Linker
from golf_tools.build.linker.policy import Policy
from golf_tools.build.linker.program import read_sources
from golf_tools.files import tomllib
from golf_tools.paths import CORE, FIRMWARE
from golf_tools.profiles import DEFAULT, Profile, find_profile
from golf_tools.profiles.controllers import CONTROLLERS
from golf_tools.profiles.inputs import scheme

_DRIVERS = "golf_firmware.drivers."
_SCREENS = "golf_firmware.screens."
_LASTING = (
    _SCREENS + "table",  # it is always open
    "golf_firmware.ui.lists",  # lists open over one another, and so share one copy of their base
    # What these make outlives the code that reads the save.
    "golf_core.progress.player",
    "golf_core.progress.today",
    "golf_firmware.game_flow",
    "golf_firmware.storage.autosave",
    "golf_firmware.storage.store",
)
# Besides the other screens, these load when a function uses them.
_ON_USE = (
    "golf_core.advice.caddie",
    "golf_core.advice.descent",
    "golf_core.advice.judge",
    "golf_core.advice.look_back",
    "golf_core.advice.reasons",
    "golf_core.advice.search",
    "golf_core.advice.sweep",
    "golf_core.progress.entering",
    "golf_core.save.migrate",
    "golf_core.save.old_games",
    "golf_core.save.pack_records",
    "golf_core.save.unpack",
    "golf_firmware.leaving",
    "golf_firmware.notices",
    "golf_firmware.storage.old_diary",
    "golf_firmware.table.celebration",
    "golf_firmware.table.dealing",
    "golf_firmware.table.marked_run",
    "golf_firmware.table.tips",
    "golf_firmware.table.wrong_move",
    "golf_firmware.text.daily_notes",
    "golf_firmware.text.reason_words",
    "golf_firmware.text.result_notes",
)
# These run only at power-on, after an error, or as the player goes from one game to another.
_ON_CALL = (
    "golf_core.progress.player:Player.deal",
    "golf_core.progress.player:Player.deal_any",
    "golf_firmware.app:App.start",
    "golf_firmware.game_flow:GameFlow",
    "golf_firmware.recovery:Recovery.read_save",
    "golf_firmware.recovery:Recovery._reload",
    "golf_firmware.storage.store:Store.load",
    "golf_firmware.storage.store:Store._set_aside",
)
# What docs/reference.md promises.
PUBLIC = (
    "golf_core:__all__",
    "golf_core:__getattr__",
    *(f"{getattr(golf_core, name).__module__}:{name}" for name in golf_core.__all__),
)


def _absent(profile: Profile) -> tuple[str, ...]:
    """The modules that only other boards need."""
    needs = {_DRIVERS + name: name == profile["controller"] for name in CONTROLLERS}
    for part in ("backlight", "battery", "keyboard", "thumbstick", "touch"):
        needs[_DRIVERS + part] = part in profile
    needs[_DRIVERS + "buzzer"] = "sound" in profile
    needs[_SCREENS + "calibrate"] = "touch" in profile
    needs["golf_firmware.input.taps"] = "touch" in profile
    needs["golf_firmware.gfx.margins"] = profile["layout"] != profile["size"]
    return tuple(module for module, is_needed in needs.items() if not is_needed)


def _methods_of_parts(source: str) -> set[str]:
    """A script may give the game parts of its own, which have these methods too."""
    return {node.name for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)}


@cache
def _linker() -> Linker:
    sources = read_sources(CORE, FIRMWARE)
    screens = {name for name in sources if name.startswith(_SCREENS)} - set(_LASTING)
    policy = Policy(
        roots=(CORE.name, "golf_firmware.start"),
        public=PUBLIC,
        main="golf_firmware.start:run",
        on_use={*screens, *_ON_USE},
        on_call=_ON_CALL,
        lasting=_LASTING,
        foreign_methods=_methods_of_parts(sources["golf_firmware.parts"]),
    )
    rom = tomllib.loads(Path(__file__).with_name("rom_names.toml").read_text("utf-8"))
    layout_keys = {key for path in ASSETS.glob("texts-*") for key in keys_in(path.read_bytes())}
    return Linker(sources, policy, Rom(rom["spare"].split(), rom["others"].split()), layout_keys)


@cache
def _link(absent: tuple[str, ...], controls: str) -> Bundles:
    return _linker().link(absent, scheme=controls)


def bundles(profile: Profile | None = None) -> Bundles:
    """A board's, or the default board's."""
    profile = profile or find_profile(DEFAULT)
    return _link(_absent(profile), scheme(profile))


def aliases() -> Aliases:
    """They are the same on every board."""
    spelling = _linker().spelling
    assert isinstance(spelling, Aliases)
    return spelling


def for_board(script: str, profile: Profile | None = None) -> str:
    """A script that imports from the source's modules, as one that runs on this board's build."""
    return _linker().adapt(script, bundles(profile))
