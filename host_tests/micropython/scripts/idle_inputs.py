"""Prints how many bytes the input drivers allocate in 20 seconds of being asked for nothing."""

import gc

from golf_firmware.inputs import build_inputs
from golf_firmware.start import read_profile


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
sources = build_inputs(read_profile(), quiet, quiet, quiet, quiet)[1]
for source in sources:
    source.start()


def idle():
    before = gc.mem_alloc()
    for step in range(2000):
        quiet.now += 10
        for source in sources:
            source.poll(step > 1000)
    return gc.mem_alloc() - before


gc.disable()
print(idle(), len(sources), quiet.asked)
