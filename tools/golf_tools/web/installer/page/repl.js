// MicroPython's raw REPL, for Python's `Board`. Code goes in raw-paste mode, where the board sets
// the pace. MicroPython's manual describes both, under "Raw mode and raw-paste mode".
import { Trouble } from "./trouble.js";

const BACKLOG_MS = 100; // a board first sends what it printed while nobody was listening
const USUAL_MS = 4000;
const SLOWEST_MS = 32000; // for an exchange that hashes every file, or a start that moves a diary
const [CTRL_A, CTRL_B, CTRL_C, CTRL_D, CTRL_E] = "\x01\x02\x03\x04\x05";
const BANNER = /raw REPL; CTRL-B to exit\r\n/;
const ONE_BYTE = /^./s;
const TWO_BYTES = /^../s;
const END = /\x04/;

const toBytes = (text) => Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
const toText = (bytes) => new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));

export class Repl {
  #cable;

  constructor(cable) {
    this.#cable = cable;
  }

  hasSpoken() {
    return this.#cable.hasSpoken;
  }

  async #expect(pattern, ms = USUAL_MS) {
    const text = await this.#cable.take(pattern, ms);
    if (text === null) throw new Trouble(this.#cable.takeAll() ? "drowned" : "lost");
    return text;
  }

  async enter(softReset) {
    this.#cable.write(`\r${CTRL_C}`);
    await this.#cable.take(/>>> $/, BACKLOG_MS);
    this.#cable.takeAll();
    this.#cable.write(`\r${CTRL_A}`);
    await this.#expect(BANNER);
    if (!softReset) return;
    await this.#expect(/>/);
    this.#cable.write(CTRL_D);
    await this.#expect(/soft reboot\r\n/);
    await this.#expect(BANNER);
  }

  // The board grants a window of bytes at a time, and says when it wants no more.
  async #paste(bytes) {
    this.#cable.write(`${CTRL_E}A${CTRL_A}`);
    if (await this.#expect(TWO_BYTES) !== `R${CTRL_A}`) throw new Trouble("drowned");
    const [low, high] = Array.from(await this.#expect(TWO_BYTES), (byte) => byte.charCodeAt(0));
    const size = low + 256 * high;
    for (let at = 0; ;) {
      this.#cable.write(bytes.slice(at, (at += size)));
      if (at >= bytes.length) break;
      const reply = await this.#expect(ONE_BYTE);
      if (reply === CTRL_D) return this.#cable.write(CTRL_D); // the code has a fault, which it will name
      if (reply !== CTRL_A) throw new Trouble("drowned");
    }
    this.#cable.write(CTRL_D);
    await this.#expect(END);
  }

  // Gives JSON: what the code printed, and its traceback.
  async run(code, mayBeSlow) {
    await this.#expect(/>/);
    await this.#paste(toBytes(code));
    const output = await this.#expect(END, mayBeSlow ? SLOWEST_MS : USUAL_MS);
    const traceback = await this.#expect(END);
    return JSON.stringify([output, traceback].map((part) => toText(part.slice(0, -1))));
  }

  async reboot() {
    this.#cable.write(`\r${CTRL_B}`);
    await this.#cable.take(/>>> /, USUAL_MS);
    this.#cable.write(CTRL_D);
  }

  async line() {
    return toText((await this.#cable.take(/\n|>>> /, SLOWEST_MS)) ?? this.#cable.takeAll());
  }
}
