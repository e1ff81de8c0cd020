// One Pico, which does as process.py says until its input ends. It opens no socket.
import { Chip } from "./chip.mjs";
import { ask } from "./pipe.mjs";
import { Pwm } from "./pwm.mjs";
import { makeRp2040 } from "./rp2040.mjs";
import { makeRp2350 } from "./rp2350.mjs";
import { Serial } from "./serial.mjs";
import { Wires } from "./wires.mjs";

const MAKERS = {
  rp2040: makeRp2040,
  "rp2350-arm": (flash) => makeRp2350(flash, "arm"),
  "rp2350-riscv": (flash) => makeRp2350(flash, "riscv"),
};

const setUp = ask("set_up");
const chip = new Chip(MAKERS[setUp.chip], Buffer.from(setUp.flash, "base64"));
const serial = new Serial(chip);
const pwm = new Pwm(chip.mcu);
const wires = new Wires(chip);

const orders = {
  run: (ms) => chip.run(ms, () => serial.feed()),
  skip: (ms) => chip.mcu.clock.tick(ms * 1e6),
  type: (data) => serial.type(Buffer.from(data, "base64")),
  watch: (pin) => wires.watch(pin),
  answer_on: (bus, select) => wires.answerOn(bus, select),
  pulses: (pin) => pwm.pulsesOn(pin),
  flash: (start, stop) => Buffer.from(chip.mcu.flash.subarray(start, stop)).toString("base64"),
};

let result = null;
for (;;) {
  const [name, ...parameters] = wires.ask("ready", result);
  try {
    result = orders[name](...parameters) ?? null;
  } catch (error) {
    wires.ask("fault", `${error.message}, near 0x${chip.core.PC.toString(16)}`);
  }
}
