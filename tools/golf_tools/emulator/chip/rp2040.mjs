// An RP2040, with its flash cache, that faults on an unaligned access.
import { mendArm } from "./arm.mjs";
import { FlashCache } from "./cache.mjs";
import { RP2040 } from "./library.mjs";

const FLASH = 0x10000000;
const RAM = 0x20000000;
const ROM_TABLE = 0x14;

export function makeRp2040(flash) {
  const mcu = new RP2040();
  const [core] = mcu.core;
  const cache = new FlashCache(core);
  mcu.flash.set(flash);
  core.PC = FLASH; // the second stage: the ROM's own start needs a flash chip that answers
  watchMemory(mcu, core, cache);
  return {
    mcu,
    cache,
    breakpoints: mendArm(core, core.registers),
    findInRom,
    spiData: [0x4003c008, 0x40040008],
    core1Bit: 1 << 16, // in the power-on state machine
    randomBit: 0x1c, // the ring oscillator's register
  };
}

// The table is pairs of a name and an address.
function findInRom(rom, name) {
  for (let at = rom[ROM_TABLE / 2] / 2; rom[at]; at += 2) {
    if (rom[at] === name) return rom[at + 1];
  }
}

function unaligned(access, address) {
  throw Error(`an unaligned ${access} at 0x${(address >>> 0).toString(16)}`);
}

// These run for every instruction, so RAM and flash are read here without the library's help.
function watchMemory(mcu, core, cache) {
  const ram8 = mcu.sram;
  const ram16 = new Uint16Array(ram8.buffer);
  const ram32 = new Int32Array(ram8.buffer);
  const flash16 = mcu.flash16;
  const flash32 = new Int32Array(flash16.buffer);
  const ramEnd = RAM + ram8.length;
  const inRam = (address) => address >= RAM && address < ramEnd;
  const inFlash = (address) => address >> 24 === FLASH >> 24;

  core.readUint32 = (address) => {
    if (address & 3) unaligned("read of a word", address);
    if (inRam(address)) return ram32[(address - RAM) >> 2];
    if (!inFlash(address)) return mcu.readUint32(address);
    cache.read(address);
    return flash32[(address - FLASH) >> 2];
  };
  core.readUint16 = (address) => {
    if (address & 1) unaligned("read of a halfword", address);
    if (inRam(address)) return ram16[(address - RAM) >> 1];
    if (!inFlash(address)) return mcu.readUint16(address >>> 0);
    cache.read(address);
    return flash16[(address - FLASH) >> 1];
  };
  core.readUint8 = (address) => {
    if (inRam(address)) return ram8[address - RAM];
    if (inFlash(address)) cache.read(address);
    return mcu.readUint8(address >>> 0);
  };
  // A chip ignores a store to flash, and the library would keep it. No sound program makes one.
  function writable(address) {
    if (inFlash(address)) throw Error(`a store to the flash at 0x${address.toString(16)}`);
    return address >>> 0;
  }

  core.writeUint32 = (address, value) => {
    if (address & 3) unaligned("write of a word", address);
    if (inRam(address)) ram32[(address - RAM) >> 2] = value;
    else mcu.writeUint32(writable(address), value);
  };
  core.writeUint16 = (address, value) => {
    if (address & 1) unaligned("write of a halfword", address);
    if (inRam(address)) ram16[(address - RAM) >> 1] = value;
    else mcu.writeUint16(writable(address), value);
  };
  core.writeUint8 = (address, value) => mcu.writeUint8(writable(address), value);
}
