"""Everything that a screen may use, in one object. `wiring` fills it in."""

from golf_core.advice.coach import Coach
from golf_core.game.cards import next_seed
from golf_core.progress.player import Player
from golf_core.progress.settings import SOUND
from golf_core.progress.today import Today
from golf_firmware.gfx.layout import Layout
from golf_firmware.input.actions import Action
from golf_firmware.input.controls import Controls
from golf_firmware.input.direct import DirectInput
from golf_firmware.parts import (
    Clock,
    Display,
    Folder,
    Input,
    Power,
    Processor,
    Source,
    Speaker,
    TouchChip,
)
from golf_firmware.storage.autosave import Autosave
from golf_firmware.storage.store import Store
from golf_firmware.ui.flow import Flow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Concatenate, ParamSpec, Protocol

    P = ParamSpec("P")  # what a screen's constructor takes after the services

    class Nav(Protocol):
        """What a screen may ask of the `Navigator`."""

        def open(
            self,
            kind: Callable[Concatenate["Services", P], Any],
            *arguments: P.args,
            **options: P.kwargs,
        ) -> None: ...

        def swap(
            self,
            kind: Callable[Concatenate["Services", P], Any],
            *arguments: P.args,
            **options: P.kwargs,
        ) -> None: ...

        def close(self) -> None: ...

        def hand_down(self, action: Action) -> None: ...


class Services:
    # The handheld's parts.
    clock: Clock
    display: Display
    buttons: Input
    keyboard: "Source | None"
    touch: "TouchChip | None"
    speaker: "Speaker | None"
    power: Power
    folder: Folder
    processor: Processor
    site: str  # the address that a challenge's link starts with, if there is one
    on_a_computer = False  # which has a keyboard, whatever controls the picture shows

    # What is built on them.
    layout: Layout
    controls: Controls
    direct: DirectInput
    coach: Coach
    nav: "Nav"

    # These come from the save, and may be used only while `loaded` is true.
    # It is false before the save is read, and from an error until the save is read again.
    loaded = False
    store: Store
    player: Player
    today: Today
    autosave: Autosave
    flow: Flow

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def random(self) -> int:
        self._seed = next_seed(self._seed ^ self.clock.ticks_ms())
        return self._seed

    def beep(self, notes: tuple[int, ...]) -> None:
        """Play a tune, if there is a speaker and the sound is on."""
        if self.speaker and self.player.settings[SOUND]:
            self.speaker.play(notes)

    def silence(self) -> None:
        if self.speaker:
            self.speaker.play(())
