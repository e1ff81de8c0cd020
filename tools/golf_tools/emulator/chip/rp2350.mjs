// An RP2350, which starts from its own boot ROM.
import { mendCortexM33 } from "./cortex_m33.mjs";
import { mendHazard3 } from "./hazard3.mjs";
import { RP2350 } from "./library.mjs";

const ROM_TABLE = 0x14;
const [RISC_V, ARM_SECURE] = [1, 4]; // kinds of entry in that table

// SIO has a register to put, set, clear and flip the levels of GP0 to GP31, and then their drivers.
const [GPIO_OUT, GPIO_OE, GPIO_OE_XOR] = [0x10, 0x30, 0x48];

// IO_BANK0 has four rows of six registers, with four bits for each pin.
const INTERRUPTS = 0x230;
const ROW_BYTES = 24;
const [RAW, ENABLED, FORCED, STATUS] = [0, 1, 2, 3];

export function makeRp2350(flash, coreArch) {
  const mcu = new RP2350({ coreArch });
  const isArm = coreArch === "arm";
  const [core] = mcu.core;
  mcu.flash.set(flash);
  drivePins30And31(mcu);
  decodePinInterrupts(mcu, mcu.peripherals[0x40028]);
  return {
    mcu,
    breakpoints: isArm ? mendCortexM33(mcu, core) : mendHazard3(core),
    findInRom: (rom, name) =>
      isArm ? rom[findEntry(rom, name, ARM_SECURE)] : findEntry(rom, name, RISC_V) * 2,
    spiData: [0x40080008, 0x40088008],
    core1Bit: 1 << 24,
    randomBit: 0x20,
  };
}

// An entry is a name, a bit for each kind that it has, and then a halfword for each of those bits.
// Arm's halfword is an address, and RISC-V's is the function's first instruction.
function findEntry(rom, name, wanted) {
  let at = rom[ROM_TABLE / 2] / 2;
  while (rom[at]) {
    const [found, kinds] = rom.subarray(at, (at += 2));
    for (let kind = 1; kind <= kinds; kind <<= 1) {
      if (!(kinds & kind)) continue;
      if (found === name && kind === wanted) return at;
      at++;
    }
  }
}

// The library drops these two bits of SIO's registers, as if the chip were an RP2040.
function drivePins30And31(mcu) {
  const { sio } = mcu;
  const write = sio.writeUint32.bind(sio);
  sio.writeUint32 = (offset, value, core) => {
    if (offset < GPIO_OUT || offset > GPIO_OE_XOR || offset & 4) return write(offset, value, core);
    const register = offset < GPIO_OE ? "gpioValue" : "gpioOutputEnable";
    const old = sio[register];
    sio[register] = [value, old | value, old & ~value, old ^ value][((offset - GPIO_OUT) >> 3) & 3];
    const changed = old ^ sio[register];
    for (let pin = 0; pin < 32; pin++) if ((changed >> pin) & 1) mcu.gpio[pin].checkForUpdates();
  };
}

// The library mistakes which of these registers is which, so that no pin's interrupt fires.
function decodePinInterrupts(mcu, bank) {
  const read = bank.readUint32.bind(bank);
  const write = bank.writeUint32.bind(bank);
  const rowOf = (offset) => Math.floor((offset - INTERRUPTS) / ROW_BYTES);
  const isOurs = (offset) => rowOf(offset) >= RAW && rowOf(offset) <= STATUS;

  function pinsOf(offset) {
    const first = ((offset - INTERRUPTS) % ROW_BYTES) * 2;
    return mcu.gpio.slice(first, first + 8);
  }

  function bitsOf(pin, row) {
    const { irqStatus: raw, irqEnableMask: enabled, irqForceMask: forced } = pin;
    return [raw, enabled, forced, (raw & enabled) | forced][row];
  }

  bank.readUint32 = (offset) => {
    if (!isOurs(offset)) return read(offset);
    const row = rowOf(offset);
    return pinsOf(offset).reduce((word, pin, n) => word | (bitsOf(pin, row) << (4 * n)), 0) >>> 0;
  };
  bank.writeUint32 = (offset, value) => {
    if (!isOurs(offset)) return write(offset, value);
    const row = rowOf(offset);
    pinsOf(offset).forEach((pin, n) => {
      const partOf = (word) => (word >> (4 * n)) & 15;
      if (row === RAW) pin.updateIRQValue(partOf(bank.rawWriteValue));
      if (row === ENABLED) pin.irqEnableMask = partOf(value);
      if (row === FORCED) pin.irqForceMask = partOf(value);
    });
    mcu.updateIOInterrupt();
  };
}
