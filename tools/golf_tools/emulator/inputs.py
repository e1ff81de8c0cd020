"""The simulator's input models, wired to rp2040py's pins, I2C, SPI and ADC."""

from collections.abc import Callable
from typing import Any

from rp2040py.gpio_pin import GPIOPinState
from rp2040py.peripherals.i2c import I2CMode

from golf_tools.errors import CheckFailed
from golf_tools.profiles import Profile
from golf_tools.sim.inputs import Inputs
from golf_tools.sim.keyboard import ADDRESS, MOST_HZ, Keyboard
from golf_tools.sim.thumbstick import Thumbstick
from golf_tools.sim.touch import Touch

_FIRST_ADC_PIN = 26


def wire_inputs(
    profile: Profile, mcu: Any, now_ms: Callable[[], float], spend: Callable[[float], None]
) -> Inputs:
    """Wire the panel first. `spend` is given the nanoseconds that a bus takes."""

    def close(pin: int, closed: bool, high: bool) -> None:
        mcu.gpio[pin].set_input_value(closed == high)

    inputs = Inputs(profile, now_ms, close)
    for name in profile["buttons"]:
        inputs.set(name, False)
    if inputs.keyboard:
        _wire_keyboard(inputs.keyboard, mcu, mcu.i2c[profile["keyboard"]["i2c"]], spend)
    if inputs.touch:
        _wire_touch(inputs.touch, mcu, profile, spend)
    if inputs.thumbstick:
        _wire_thumbstick(inputs.thumbstick, mcu.adc, profile["thumbstick"])
    return inputs


def _wire_keyboard(keyboard: Keyboard, mcu: Any, bus: Any, spend: Callable[[float], None]) -> None:
    answer: list[int] = []

    def clock_a_byte() -> None:
        hertz = mcu.clk_sys / (bus.scl_low_period + bus.scl_high_period)
        if hertz > MOST_HZ:
            raise CheckFailed(f"the keyboard was called at {hertz:.0f} Hz")
        spend(9e9 / hertz)

    def connect(address: int, mode: I2CMode) -> None:
        clock_a_byte()
        answer[:] = keyboard.read(2) if mode == I2CMode.READ else ()
        bus.complete_connect(address == ADDRESS and keyboard.plugged)

    def write(value: int) -> None:
        clock_a_byte()
        keyboard.write(bytes((value,)))
        bus.complete_write(True)

    def read(_more: bool) -> None:
        clock_a_byte()
        bus.complete_read(answer.pop(0))

    bus.on_connect, bus.on_write_byte, bus.on_read_byte = connect, write, read


def _wire_touch(touch: Touch, mcu: Any, profile: Profile, spend: Callable[[float], None]) -> None:
    spi = mcu.spi[profile["spi"]]
    select, panel_select = mcu.gpio[profile["touch"]["cs"]], mcu.gpio[profile["cs"]]
    to_panel = spi.on_transmit

    def transmit(value: int) -> None:
        if select.value == GPIOPinState.HIGH:
            to_panel(value)
            return
        if panel_select.value != GPIOPinState.HIGH:
            raise CheckFailed("the panel and the touch chip were both selected")
        spend(8e9 / spi.clock_frequency)
        spi.complete_transmit(touch.exchange(bytes((value,)), spi.clock_frequency, spi.spi_mode)[0])

    spi.on_transmit = transmit
    select.add_listener(lambda *_: touch.deselect())
    touch.press(None)


def _wire_thumbstick(stick: Thumbstick, adc: Any, wires: dict[str, int]) -> None:
    axes = {wires[name] - _FIRST_ADC_PIN: axis for axis, name in enumerate("xy")}
    convert = adc.on_adc_read

    def read(channel: int) -> None:
        if channel in axes:
            adc.channel_values[channel] = stick.read(axes[channel])
        convert(channel)

    adc.on_adc_read = read
