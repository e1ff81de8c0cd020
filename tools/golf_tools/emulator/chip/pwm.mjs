// The PWM's settings. It makes no pulses, which would slow every idle second.
import { remember } from "./registers.mjs";

const [CSR, DIV, CC, TOP, SLICE_BYTES] = [0x00, 0x04, 0x0c, 0x10, 0x14];
const BLOCK_BYTES = 0x110;

export class Pwm {
  constructor(mcu) {
    this.mcu = mcu;
    const offsets = Array.from({ length: BLOCK_BYTES / 4 }, (_, n) => n * 4);
    this.registers = remember(mcu.pwm, offsets);
  }

  // The frequency of a pin's pulses, and the share of the time that they are high.
  pulsesOn(pin) {
    const slice = pin < 32 ? (pin >> 1) & 7 : 8 + ((pin >> 1) & 3);
    const read = (offset) => this.registers[slice * SLICE_BYTES + offset];
    if (!(read(CSR) & 1)) return [0, 0];
    const period = read(TOP) + 1;
    const high = (read(CC) >>> (pin & 1 ? 16 : 0)) & 0xffff;
    return [(this.mcu.clkSys * 16) / read(DIV) / period, Math.min(1, high / period)];
  }
}
