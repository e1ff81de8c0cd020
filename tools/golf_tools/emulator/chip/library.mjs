// rp2350js, from wherever the command has unpacked it.
export const { RP2040, RP2350, USBCDC, GPIOPinState, I2CMode, conditionPassed } = await import(
  process.argv[2]
);
