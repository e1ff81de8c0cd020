// The system and peripheral clocks, from their registers. The library holds both at 125 MHz.
import { remember } from "./registers.mjs";

const CRYSTAL_HZ = 12e6;
const USB_HZ = 48e6;
const [FBDIV, PRIM] = [0x08, 0x0c];
const [SYS_CTRL, SYS_SELECTED, PERI_CTRL] = [0x3c, 0x44, 0x48];

const auxiliarySource = (control) => (control >> 5) & 7;

export function followClocks(mcu, clocks, systemPll) {
  const pll = remember(systemPll, [FBDIV, PRIM], update);
  const controls = remember(clocks, [SYS_CTRL, SYS_SELECTED, PERI_CTRL], update);

  function update() {
    const pllHz = (CRYSTAL_HZ * pll[FBDIV]) / (((pll[PRIM] >> 16) & 7) * ((pll[PRIM] >> 12) & 7));
    const auxiliary = controls[SYS_CTRL] & 1;
    controls[SYS_SELECTED] = 1 << auxiliary;
    // The ring oscillator, which runs until the crystal has started, is taken to be as fast.
    const systemHz = auxiliary && [pllHz, USB_HZ][auxiliarySource(controls[SYS_CTRL])];
    mcu.clkSys = systemHz || CRYSTAL_HZ;
    mcu.clkPeri = [mcu.clkSys, pllHz, USB_HZ][auxiliarySource(controls[PERI_CTRL])] || CRYSTAL_HZ;
  }

  update();
}
