// What the RP2350's RISC-V core needs. Gives its breakpoints, as arm.mjs does.

const [RETURN_ADDRESS, FIRST_PARAMETER] = [1, 10];
const BREAKPOINT = 3; // a trap's cause. An interrupt's has the top bit set
const [MEICONTEXT, NO_INTERRUPT] = [0xbe5, 1 << 15];

export function mendHazard3(core) {
  // The library wakes a core only by running it, and chip.mjs does not run one that is waiting.
  const setInterrupt = core.setInterrupt.bind(core);
  core.setInterrupt = (irq, raised) => {
    setInterrupt(irq, raised);
    if (core.waiting && core.wakingInterruptPending()) core.waiting = false;
  };

  // On leaving an interrupt the library clears this bit, and the SDK believes itself still in one.
  const restore = core.updateMEICONTEXT_priority_restore.bind(core);
  core.updateMEICONTEXT_priority_restore = () => {
    const bit = core.csrs[MEICONTEXT] & NO_INTERRUPT;
    restore();
    core.csrs[MEICONTEXT] |= bit;
  };

  return {
    instruction: 0x9002,
    returnAfter(call) {
      const { regs } = core.registerSet;
      const trap = core.trapEntry.bind(core);
      core.trapEntry = (cause, ...rest) => {
        if (cause >> 31) return trap(cause, ...rest);
        if (cause !== BREAKPOINT) throw Error(`the program caused exception ${cause}`);
        call(core.pc, regs.subarray(FIRST_PARAMETER));
        core.next_pc = regs[RETURN_ADDRESS];
      };
    },
  };
}
