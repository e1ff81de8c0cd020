// The computer's end of the USB serial port.
import { USBCDC } from "./library.mjs";
import { tell } from "./pipe.mjs";

const PACKET_BYTES = 64;
const FRAME_NS = 1e6;

// The library sends a request 10 µs after the last answer, and it can be lost. A computer waits.
function paceRequests({ usbCtrl, clock }) {
  const send = usbCtrl.sendSetupPacket.bind(usbCtrl);
  usbCtrl.sendSetupPacket = (packet) => clock.createAlarm(() => send(packet)).schedule(FRAME_NS);
}

export class Serial {
  constructor(chip) {
    this.typed = Buffer.alloc(0);
    paceRequests(chip.mcu);
    this.port = new USBCDC(chip.mcu.usbCtrl);
    this.port.onSerialData = (data) => tell("serial", chip.freeAt, Buffer.from(data).toString("base64"));
  }

  type(data) {
    this.typed = Buffer.concat([this.typed, data]);
  }

  // Hands over the next packet, once the chip has taken the last.
  feed() {
    if (!this.typed.length || !this.port.txFIFO.empty) return;
    const packet = this.typed.subarray(0, PACKET_BYTES);
    this.typed = this.typed.subarray(PACKET_BYTES);
    for (const byte of packet.subarray(0, -1)) this.port.txFIFO.push(byte);
    this.port.sendSerialByte(packet.at(-1)); // which also sends what is queued before it
  }
}
