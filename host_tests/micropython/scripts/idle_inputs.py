"""Polls the input drivers of a profile in a JSON file, through 20 seconds of no input.

The heap is locked meanwhile, so a driver that allocates raises MemoryError where it does so.
"""

import json
import sys

import micropython
from golf_firmware.inputs import build_inputs


class Quiet:
    """Every pin, bus and clock at once. Unlike the simulator's, it makes no garbage of its own."""

    IN = PULL_UP = IRQ_FALLING = IRQ_RISING = 0

    def __init__(self):
        self.Pin, self.now, self.asked = self, 0, 0

    def __call__(self, number=None, mode=0, pull=0):
        return 1 if number is None else self

    def I2C(self, bus, sda, scl, freq, timeout):
        return self

    def SPI(self, bus, baudrate, polarity, phase, sck, mosi, miso):
        return self

    def ADC(self, pin):
        return self

    def ticks_ms(self):
        return self.now

    def ticks_diff(self, end, start):
        return end - start

    def read_u16(self):
        return 32768

    def write_readinto(self, sent, into):
        is_z2 = sent[0] == 0xC0  # which alone reads high on glass that is not touched
        into[1], into[2] = 0x7F * is_z2, 0xF8 * is_z2

    def readfrom_into(self, address, into):
        self.asked += 1

    def _ignore(self, one=None, two=None, hard=False, baudrate=0):
        pass

    irq = init = idle = writeto = sleep_ms = read = _ignore


quiet = Quiet()
with open(sys.argv[1]) as file:
    profile = json.load(file)
sources = build_inputs(profile, quiet, quiet, quiet, quiet)[1]
for source in sources:
    source.start()


def idle():
    for step in range(2000):
        quiet.now += 10
        for source in sources:
            source.poll(step > 1000)


micropython.heap_lock()
try:
    idle()
finally:
    micropython.heap_unlock()
print(len(sources), quiet.asked)
