// What both chips share: core 0 running against a clock. Core 1 and the PIO never run.
import { followClocks } from "./clocks.mjs";
import { makeFlashWritable } from "./flash.mjs";
import { remember } from "./registers.mjs";

const BATCH = 64; // instructions between ticks of the clock
const FRCE_OFF = 0x04;
const FIFO_WR = 0x54;

export class Chip {
  // `make` gives the library's chip, and what differs between chips: see rp2040.mjs.
  constructor(make, flash) {
    this.busyNs = 0; // that the core has yet to spend waiting for a bus or the flash
    Object.assign(this, make(flash));
    this.core = this.mcu.core[0];
    this.mcu.logger = { debug() {}, info() {}, warn: this.complain, error: this.complain };
    followClocks(this.mcu, this.block("CLOCKS"), this.block("PLL_SYS"));
    makeFlashWritable(this);
    this.standInForCore1();
    this.makeNoise();
  }

  block(name) {
    return Object.values(this.mcu.peripherals).find((block) => block.name === `${name}_BASE`);
  }

  // The library only warns of a stray address or an unknown instruction, where a chip would fault.
  // It also warns of each register that it lacks, which is harmless.
  complain(source, message) {
    if (/^RP2|Core/.test(source)) throw Error(message);
  }

  // A soft reset restarts core 1, and waits for its ROM to send a zero.
  standInForCore1() {
    let wasOff = false;
    remember(this.block("PSM"), [FRCE_OFF], (registers) => {
      const off = Boolean(registers[FRCE_OFF] & this.core1Bit);
      if (wasOff && !off) this.mcu.sio.writeUint32(FIFO_WR, 0, 1);
      wasOff = off;
    });
  }

  // The ring oscillator's random bit, the same in every run.
  makeNoise() {
    const oscillator = this.block("ROSC");
    const read = oscillator.readUint32.bind(oscillator);
    let state = 1;
    oscillator.readUint32 = (offset) => {
      if (offset !== this.randomBit) return read(offset);
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return state >>> 31;
    };
  }

  // The core counts its cycles from the start of a batch.
  get batchNs() {
    return (this.core.cycles * 1e9) / this.mcu.clkSys;
  }

  // In milliseconds since power-on, by when the core will have finished waiting.
  get freeAt() {
    return (this.mcu.clock.nanos + this.batchNs + this.busyNs) / 1e6;
  }

  run(ms, beforeBatch) {
    const { core } = this;
    const { clock } = this.mcu;
    const end = clock.nanos + ms * 1e6;
    while (clock.nanos < end) {
      beforeBatch();
      const left = end - clock.nanos;
      if (this.busyNs) {
        const ns = Math.min(this.busyNs, left);
        this.busyNs -= ns;
        clock.tick(ns);
      } else if (core.waiting) {
        clock.tick(clock.nextAlarm ? Math.min(clock.nanosToNextAlarm, left) : left);
      } else {
        this.runBatch();
      }
    }
  }

  runBatch() {
    const { core } = this;
    for (let n = 0; n < BATCH && !core.waiting && !this.busyNs; n++) core.executeInstruction();
    const ns = this.batchNs;
    core.cycles = 0;
    this.mcu.clock.tick(ns);
  }
}
