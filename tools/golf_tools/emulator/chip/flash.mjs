// The library's flash cannot be written, so the boot ROM's functions for it are done here instead.

// Typical times from the datasheet of the Pico's flash, Winbond's W25Q16JV.
const SECTOR = { bytes: 4096, ns: 45e6 };
const PAGE = { bytes: 256, ns: 0.4e6 };

export function makeFlashWritable(chip) {
  const { mcu } = chip;

  function spendOn(unit, start, size) {
    if (start % unit.bytes || size % unit.bytes) {
      throw Error(`the flash was not written in whole units of ${unit.bytes} bytes`);
    }
    chip.busyNs += (size / unit.bytes) * unit.ns;
  }

  function erase([start, size]) {
    spendOn(SECTOR, start, size);
    mcu.flash.fill(0xff, start, start + size);
  }

  function program([start, source, size]) {
    spendOn(PAGE, start, size);
    for (let n = 0; n < size; n++) mcu.flash[start + n] &= mcu.readUint8(source + n);
  }

  // Each function starts with a breakpoint. Any other is a panic or a fault.
  const rom = new Uint16Array(mcu.bootrom.buffer);
  const calls = new Map();
  const functions = { RE: erase, RP: program, FC: () => chip.cache?.flush() };
  for (const [name, call] of Object.entries(functions)) {
    const address = chip.findInRom(rom, Buffer.from(name).readUint16LE()) & ~1;
    rom[address / 2] = chip.breakpoints.instruction;
    calls.set(address, call);
  }
  chip.breakpoints.returnAfter((address, parameters) => {
    if (!calls.has(address)) throw Error("the program stopped at a breakpoint");
    calls.get(address)(parameters);
  });
}
