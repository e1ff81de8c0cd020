"""Connects a panel to a simulated chip."""

from golf_tools.profiles import Profile
from golf_tools.sim.chip import Chip
from golf_tools.sim.circuits import PanelOnBoard
from golf_tools.sim.panel import Panel, PanelError


def wire(profile: Profile, chip: Chip) -> Panel:
    """A new panel, on the pins and the bus that this board gives it."""
    lines = chip.lines
    dc, sck, mosi = (lines[profile[name]] for name in ("dc", "sck", "mosi"))

    def is_high(pin: int) -> bool:
        return lines[pin].role == "output" and bool(lines[pin].output)

    on_board = PanelOnBoard(profile, lambda: chip.clock.us / 1000, is_high)

    def on_spi(data: bytes) -> None:
        spi = chip.spi
        assert spi
        if spi.bus != profile["spi"]:
            return
        on_board.check_card()
        if "cs" in profile and lines[profile["cs"]].output:
            return
        if sck.role != "spi" or mosi.role != "spi":
            raise PanelError("the bus is not on the panel's pins")
        if dc.role != "output":
            raise PanelError(f"DC is not an output: its role is {dc.role}")
        on_board.receive(data, spi.baud(), spi.mode, is_data=bool(dc.output))

    chip.on_spi = on_spi
    for pin in on_board.supply_pins:
        lines[pin].on_change = on_board.on_supply
    if "reset" in profile:
        lines[profile["reset"]].on_change = on_board.on_reset
    return on_board.panel
