// A serial port, through Web Serial. Bytes are text here, with one character for each.
import { Trouble } from "./trouble.js";

// MicroPython's USB identity on a Pico, a Pico W or a Pico 2, and so on every board that we know.
const MICROPYTHON = { usbVendorId: 0x2e8a, usbProductId: 0x0005 };
const MOST_WAITING = 1 << 20; // a board that keeps printing must not fill the memory

// The browser allows this only straight after a press.
export async function choosePort({ anyPort }) {
  try {
    return await navigator.serial.requestPort(anyPort ? {} : { filters: [MICROPYTHON] });
  } catch (error) {
    throw new Trouble(error.name === "NotFoundError" ? "no-port" : "not-allowed");
  }
}

export class Cable {
  hasSpoken = false;
  #port; #reader; #writer; #listening;
  #waiting = ""; // what has come, and has not been taken
  #lost = false;
  #wake = () => {};

  static async open(port) {
    try {
      await port.open({ baudRate: 115200, bufferSize: 4096 });
    } catch {
      throw new Trouble("busy"); // the browser gives one error for every cause
    }
    const cable = new Cable(port);
    // MicroPython takes DTR to mean that someone is listening. A failure shows at the first read.
    await port.setSignals({ dataTerminalReady: true }).catch(() => {});
    return cable;
  }

  constructor(port) {
    this.#port = port;
    this.#reader = port.readable.getReader();
    this.#writer = port.writable.getWriter();
    this.#listening = this.#listen();
  }

  async #listen() {
    try {
      for (let part; !(part = await this.#reader.read()).done;) {
        const text = Array.from(part.value, (byte) => String.fromCharCode(byte)).join("");
        this.#waiting = (this.#waiting + text).slice(-MOST_WAITING);
        this.hasSpoken = true;
        this.#wake();
      }
    } catch {
      // The cable is out, or some bytes were lost. Either way the exchange cannot go on.
    }
    this.#lost = true;
    this.#wake();
  }

  // It does not wait, since a board that takes nothing would hold it up. Its silence is noticed.
  write(text) {
    this.#writer.write(Uint8Array.from(text, (character) => character.charCodeAt(0))).catch(() => {
      this.#lost = true;
      this.#wake();
    });
  }

  // Resolves once all that was written has gone, or after `ms` if it cannot go.
  async drain(ms) {
    await Promise.race([this.#writer.close().catch(() => {}), new Promise((end) => setTimeout(end, ms))]);
  }

  // Whatever has come and is still waiting.
  takeAll() {
    const text = this.#waiting;
    this.#waiting = "";
    return text;
  }

  // All up to the end of the pattern's first match; or null, if it has not come within `ms`.
  async take(pattern, ms) {
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      this.#wake();
    }, ms);
    try {
      for (;;) {
        const found = pattern.exec(this.#waiting);
        if (found) {
          const end = found.index + found[0].length, text = this.#waiting.slice(0, end);
          this.#waiting = this.#waiting.slice(end);
          return text;
        }
        if (this.#lost) throw new Trouble("lost");
        if (isLate) return null;
        await new Promise((resolve) => (this.#wake = resolve));
      }
    } finally {
      clearTimeout(timer);
    }
  }

  // A port will not close while its streams are locked. Once the cable is out, each step may fail.
  async close() {
    await Promise.allSettled([this.#reader.cancel(), this.#writer.abort(), this.#listening]);
    this.#reader.releaseLock();
    this.#writer.releaseLock();
    await this.#port.close().catch(() => {});
  }
}
