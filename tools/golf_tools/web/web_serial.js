// A stand-in for Web Serial with one port, held to the API's specification. web_serial.py is the
// other end of its cable. `SLOWNESS` comes from there too.
const later = setTimeout.bind(window);
const fault = (name) => new DOMException(name, name);
const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

class Port {
  #state = "closed";
  #readable = null; #writable = null; #bytesIn; #bufferSize; #carrying;
  #unsent = ""; // in hex
  #gone = false;
  #dtr = false;

  async open({ baudRate, bufferSize = 255 } = {}) {
    if (!(baudRate > 0 && bufferSize > 0)) throw new TypeError("bad options");
    if (this.#state !== "closed") throw fault("InvalidStateError");
    this.#state = "opening";
    this.#state = (await serialOpen()) ? "opened" : "closed";
    if (this.#state === "closed") throw fault("NetworkError");
    this.#bufferSize = bufferSize;
    this.#gone = this.#dtr = false;
    this.#carrying = this.#carry();
  }

  // Opening need not raise DTR, and until it is raised nothing is heard from the board.
  async #carry() {
    while (this.#state === "opened") {
      const sent = this.#unsent;
      const heard = await serialCarry(sent, this.#dtr && this.#readable ? this.#bufferSize : 0);
      this.#unsent = this.#unsent.slice(sent.length);
      if (heard === null) {
        this.#gone = true;
        if (this.#readable) this.#bytesIn.error(fault("NetworkError"));
        this.#readable = null;
        return;
      }
      const bytes = Uint8Array.from(heard.match(/../g) ?? [], (pair) => parseInt(pair, 16));
      if (bytes.length && this.#readable) this.#bytesIn.enqueue(bytes);
      await scheduler.yield(); // so that the page's reply goes with the next trip
    }
  }

  get readable() {
    if (this.#state !== "opened" || this.#gone) return this.#readable;
    return (this.#readable ??= new ReadableStream({
      type: "bytes",
      start: (controller) => (this.#bytesIn = controller),
      cancel: () => void (this.#readable = null),
    }));
  }

  get writable() {
    if (this.#state !== "opened" || this.#gone) return this.#writable;
    return (this.#writable ??= new WritableStream({
      write: (chunk) => {
        if (!ArrayBuffer.isView(chunk)) throw new TypeError("not bytes");
        if (!this.#gone) return void (this.#unsent += toHex(chunk));
        this.#writable = null;
        throw fault("NetworkError");
      },
      close: async () => {
        while (this.#unsent && !this.#gone) await new Promise((resolve) => later(resolve));
        this.#writable = null;
      },
      abort: () => {
        this.#unsent = "";
        this.#writable = null;
      },
    }));
  }

  async setSignals({ dataTerminalReady = this.#dtr }) {
    if (this.#state !== "opened") throw fault("InvalidStateError");
    if (this.#gone) throw fault("NetworkError");
    this.#dtr = dataTerminalReady;
  }

  // As in a browser, it fails while a stream is locked, and drops what has not been sent.
  async close() {
    if (this.#state !== "opened") throw fault("InvalidStateError");
    await Promise.all([this.#readable?.cancel(), this.#writable?.abort()]);
    this.#state = "closing";
    await this.#carrying;
    await serialClose();
    this.#unsent = "";
    this.#state = "closed";
  }
}

const port = new Port();
const serial = {
  // The user picks the port if it is listed, and otherwise cancels.
  async requestPort({ filters } = {}) {
    if (!navigator.userActivation.isActive) throw fault("SecurityError");
    if (filters?.some((filter) => filter.usbVendorId === undefined)) throw new TypeError("bad filter");
    const [vendor, product] = await serialIdentity();
    const fits = ({ usbVendorId, usbProductId = product }) => usbVendorId === vendor && usbProductId === product;
    if (!vendor || (filters && !filters.some(fits))) throw fault("NotFoundError");
    return port;
  },
};
Object.defineProperty(Navigator.prototype, "serial", { value: serial });
window.setTimeout = (then, ms = 0) => later(then, ms * SLOWNESS);
