// What both Arm cores need. Gives their breakpoints, for flash.mjs.

const [LR, PC] = [14, 15];

export function mendArm(core, registers) {
  core.fireSEV = () => (core.eventRegistered = true); // the library signals only the other core
  return {
    instruction: 0xbe00,
    // `call` stands in for the function that starts with the breakpoint.
    returnAfter(call) {
      core.onBreak = () => {
        call(registers[PC] - 2, registers);
        registers[PC] = registers[LR] & ~1;
      };
    },
  };
}
