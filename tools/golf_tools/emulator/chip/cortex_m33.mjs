// What the library's Cortex-M33 gets wrong, of the things that MicroPython does.
import { mendArm } from "./arm.mjs";
import { conditionPassed } from "./library.mjs";

const PC = 15;
const GPIO_COPROCESSOR = 0;
const DOUBLE_PRECISION = 11;
// SIO's registers. Those for GP32 and up are a word further on.
const [GPIO_OUT, GPIO_OE] = [0x10, 0x30];
const [PUT, SET, CLEAR, XOR] = [0x00, 0x08, 0x10, 0x18];

export function mendCortexM33(mcu, core) {
  const { regs } = core;
  const floatBits = new Uint32Array(regs.s.buffer);
  const execute = core.executeInstruction.bind(core);
  const setInterrupt = core.setInterrupt.bind(core);

  // MCRR to coprocessor 0, with which the SDK drives pins. The library ignores it.
  function drivePins(first, second) {
    const operation = (second >> 4) & 15;
    const base = second & 4 ? GPIO_OE : GPIO_OUT;
    const write = (offset, value) => mcu.sio.writeUint32(base + offset, value, 0);
    const operands = [regs.r[second >> 12], regs.r[first & 15]];
    if (operation < 4) {
      const alias = [PUT, XOR, SET, CLEAR][operation];
      operands.forEach((pins, half) => write(alias + 4 * half, pins));
    } else if (operation === 4) {
      const [pin, level] = operands;
      write((level ? SET : CLEAR) + 4 * (pin >> 5), 1 << (pin & 31));
    } else {
      throw Error(`operation ${operation} of the GPIO coprocessor is not emulated`);
    }
  }

  // VLDR and VSTR of a D register. The library moves only half of it.
  function moveDouble(first, second) {
    const baseRegister = first & 15;
    const base = baseRegister === PC ? (regs.r[PC] + 4) & ~3 : regs.r[baseRegister];
    const address = base + (first & 0x80 ? 4 : -4) * (second & 0xff);
    for (const half of [0, 1]) {
      const single = (second >> 12) * 2 + half;
      if (first & 0x10) floatBits[single] = mcu.readUint32(address + 4 * half);
      else mcu.writeUint32(address + 4 * half, floatBits[single]);
    }
  }

  function mendFor(first, second) {
    const coprocessor = (second >> 8) & 15;
    if ((first & 0xfff0) === 0xec40 && coprocessor === GPIO_COPROCESSOR) return drivePins;
    if ((first & 0xff20) === 0xed00 && coprocessor === DOUBLE_PRECISION) return moveDouble;
    return null;
  }

  core.executeInstruction = () => {
    const first = mcu.readUint16(regs.r[PC]);
    if (first >> 9 !== 0xec00 >> 9) return execute();
    const second = mcu.readUint16(regs.r[PC] + 2);
    const mend = mendFor(first, second);
    if (!mend) return execute();
    const { itState } = regs;
    if (!itState || conditionPassed(regs, itState >> 4)) mend(first, second);
    regs.itState = itState & 7 ? (itState & 0xe0) | ((itState << 1) & 0x1f) : 0;
    regs.r[PC] += 4;
    core.cycles++;
  };

  // An interrupt ends WFI even while interrupts are masked, which is how a light sleep ends.
  core.setInterrupt = (irq, raised) => {
    setInterrupt(irq, raised);
    if (raised && (core.ppb().nvicEnabled[irq >> 5] >> (irq & 31)) & 1) core.waiting = false;
  };
  return mendArm(core, regs.r);
}
