"""Builds the game from a platform's parts. `start` gives it a board's, and the browser its own."""

from golf_core.advice.coach import Coach
from golf_firmware.app import App
from golf_firmware.gfx.layout import Layout
from golf_firmware.gfx.scene import Scene
from golf_firmware.input.controls import Controls
from golf_firmware.input.direct import DirectInput
from golf_firmware.parts import (
    Clock,
    Display,
    Folder,
    Input,
    Memory,
    Power,
    Processor,
    Source,
    Speaker,
    TouchChip,
)
from golf_firmware.ui.bars import Bars
from golf_firmware.ui.navigator import Navigator
from golf_firmware.ui.services import Services

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def wire_game(
    *,
    clock: Clock,
    display: Display,
    buttons: Input,
    sources: "list[Source]",
    keyboard: "Source | None",
    touch: "TouchChip | None",
    speaker: "Speaker | None",
    power: Power,
    folder: Folder,
    processor: Processor,
    memory: Memory,
    coach: Coach,
    seed: int,
    site: str,
    make_navigator: "Callable[[Services], Navigator]" = Navigator,
    scene_class: type[Scene] = Scene,
) -> App:
    """The `sources` are all the inputs that the loop must ask, any keyboard and touch included."""
    services = Services(seed)
    services.clock = clock
    services.display = display
    services.buttons = buttons
    services.keyboard = keyboard
    services.touch = touch
    services.speaker = speaker
    services.power = power
    services.folder = folder
    services.processor = processor
    services.coach = coach
    services.site = site

    services.layout = layout = Layout(display.width, display.height)
    scene = scene_class(display, layout.font_file, coach.lend)
    services.controls = Controls(buttons, clock, tuple([source.name for source in sources]))
    bars = Bars(layout, services.controls)
    services.direct = DirectInput(layout, services.controls, display.margins, bars.prompt_at)
    services.nav = nav = make_navigator(services)
    return App(services, nav, scene, bars, sources, memory)
