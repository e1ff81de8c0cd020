// The pins and buses, as events for wiring.py. The core waits while a bus's bytes are on the wire.
import { GPIOPinState, I2CMode } from "./library.mjs";
import { ask, tell } from "./pipe.mjs";

const LEVELS = { [GPIOPinState.Low]: false, [GPIOPinState.High]: true };
const [DMA_SOURCE, DMA_TARGET, DMA_COUNT] = [0x000, 0x004, 0x804];
const I2C_BITS_A_BYTE = 9;

export class Wires {
  constructor(chip) {
    this.chip = chip;
    this.mcu = chip.mcu;
    this.burst = null; // SPI bytes that have not been told of yet
    this.selects = []; // by bus, the select pin of a device that answers
    this.mcu.spi.forEach((spi, bus) => (spi.onTransmit = (byte) => this.transmit(bus, byte)));
    this.mcu.dma.channels.forEach((channel) => this.hurry(channel));
    this.mcu.i2c.forEach((i2c, bus) => this.wireI2c(i2c, bus));
    this.wireAdc(this.mcu.adc);
    this.tellOfFunctions(chip.block("IO_BANK0"));
  }

  tell(name, ...details) {
    this.endBurst();
    tell(name, this.chip.freeAt, ...details);
  }

  // With its answer come the levels that inputs have taken since the last one.
  ask(name, ...details) {
    this.endBurst();
    const { answer, levels } = ask(name, this.mcu.clock.nanos / 1e6, ...details);
    for (const [pin, high] of levels) this.mcu.gpio[pin].setInputValue(high);
    return answer;
  }

  // A pin that is not driven has the level null.
  watch(pin) {
    this.mcu.gpio[pin].addListener((state) => this.tell("pin", pin, LEVELS[state] ?? null));
  }

  // Each pin has two registers, and the second chooses the peripheral that has the pin.
  tellOfFunctions(bank) {
    const write = bank.writeUint32.bind(bank);
    bank.writeUint32 = (offset, value) => {
      const pin = this.mcu.gpio[offset >> 3];
      write(offset, value);
      if (pin && offset & 4) this.tell("function", pin.index, pin.functionSelect);
    };
  }

  answerOn(bus, select) {
    this.selects[bus] = this.mcu.gpio[select];
  }

  isAnswered(bus) {
    return bus in this.selects && this.selects[bus].value !== GPIOPinState.High;
  }

  formatOf(bus) {
    const { clockFrequency, control0 } = this.mcu.spi[bus];
    const [polarity, phase] = [(control0 >> 6) & 1, (control0 >> 7) & 1];
    return { bus, hertz: clockFrequency, mode: polarity * 2 + phase };
  }

  transmit(bus, byte) {
    let answer = 0;
    if (this.isAnswered(bus)) {
      const { hertz, mode } = this.formatOf(bus);
      answer = this.ask("exchange", hertz, mode, byte);
      this.chip.busyNs += 8e9 / hertz;
    } else {
      this.send(bus, Uint8Array.of(byte));
    }
    this.mcu.spi[bus].completeTransmit(answer);
  }

  send(bus, bytes) {
    const format = this.formatOf(bus);
    if (this.burst?.bus !== bus || this.burst.hertz !== format.hertz) this.endBurst();
    this.burst ??= { ...format, from: this.chip.freeAt, pieces: [] };
    this.burst.pieces.push(bytes);
    this.chip.busyNs += (bytes.length * 8e9) / format.hertz;
    this.burst.until = this.chip.freeAt;
  }

  endBurst() {
    if (!this.burst) return;
    const { from, until, bus, hertz, mode, pieces } = this.burst;
    tell("spi", from, until, bus, hertz, mode, Buffer.concat(pieces).toString("base64"));
    this.burst = null;
  }

  // MicroPython sends a long write by two DMA channels, and waits for both. Do it in one go.
  hurry(channel) {
    const start = channel.start.bind(channel);
    channel.start = () => {
      const source = channel.readUint32(DMA_SOURCE);
      const bus = this.chip.spiData.indexOf(channel.readUint32(DMA_TARGET));
      if (bus < 0) return this.chip.spiData.includes(source) || start();
      if (this.isAnswered(bus)) throw Error("reading SPI by DMA is not emulated");
      const bytes = new Uint8Array(channel.readUint32(DMA_COUNT));
      for (let n = 0; n < bytes.length; n++) bytes[n] = this.mcu.readUint8(source + n);
      this.send(bus, bytes);
    };
  }

  wireI2c(i2c, bus) {
    const hertz = () => this.mcu.clkSys / (i2c.sclLowPeriod + i2c.sclHighPeriod);
    const clockByte = (...event) => {
      const answer = this.ask(...event);
      this.chip.busyNs += (I2C_BITS_A_BYTE * 1e9) / hertz();
      return answer;
    };
    i2c.onConnect = (address, mode) =>
      i2c.completeConnect(clockByte("i2c_start", bus, address, hertz(), mode === I2CMode.Read));
    i2c.onWriteByte = (byte) => i2c.completeWrite(clockByte("i2c_write", byte));
    i2c.onReadByte = () => i2c.completeRead(clockByte("i2c_read"));
    i2c.onStop = () => {
      this.tell("i2c_stop");
      i2c.completeStop();
    };
  }

  wireAdc(adc) {
    const convert = adc.onADCRead;
    adc.onADCRead = (channel) => {
      adc.channelValues[channel] = this.ask("adc", channel);
      convert(channel);
    };
  }
}
