// The RP2040's flash cache: 16 KB, two ways, in lines of two words that are fetched one at a time.

const SETS = 1024;
// 40 cycles for a quad read at half the system clock, and 10 more to match a published 400 ns.
const MISS_CYCLES = 50;
const FLUSH_CYCLES = 1024;

export class FlashCache {
  constructor(core) {
    this.core = core;
    // Each set has two places, and the line used last is in the first.
    this.lines = new Int32Array(2 * SETS).fill(-1);
    this.wordsHeld = new Uint8Array(2 * SETS); // a bit for each word of the line
  }

  read(address) {
    const { lines, wordsHeld } = this;
    const line = address >>> 3;
    const newer = (line & (SETS - 1)) * 2;
    if (lines[newer] !== line) {
      const older = newer + 1;
      const held = lines[older] === line ? wordsHeld[older] : 0;
      lines[older] = lines[newer];
      wordsHeld[older] = wordsHeld[newer];
      lines[newer] = line;
      wordsHeld[newer] = held;
    }
    const word = address & 4 ? 2 : 1;
    if (!(wordsHeld[newer] & word)) {
      wordsHeld[newer] |= word;
      this.core.cycles += MISS_CYCLES;
    }
  }

  flush() {
    this.lines.fill(-1);
    this.core.cycles += FLUSH_CYCLES;
  }
}
