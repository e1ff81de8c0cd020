// A browser may clear a site's storage. Once there is something to lose, ask it not to.
import { notify } from "./notices.js";

const TOLD = "pico-golf.told-of-home-screen";
// An iPad calls itself a Mac, but no Mac has a touch screen.
const APPLE = /iPhone|iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
export const ON_IPHONE = APPLE && !navigator.standalone;
export const WHY_KEEP = "Safari deletes a save after seven days without a visit, unless the game is on your Home Screen. "
  + "Download the save, choose Add to Home Screen in Safari's share menu, and load it there.";

function tellOnce() {
  try {
    if (localStorage.getItem(TOLD)) return;
  } catch {
    return; // storage is blocked, which has a line of its own
  }
  const closed = () => {
    try {
      localStorage.setItem(TOLD, "yes");
    } catch {
      // It is full, so the next visit tells again.
    }
  };
  notify("home screen", "Safari deletes saves after seven days away. Add the game to your Home Screen: see Save.", { closed });
}

export function keepSafe() {
  navigator.storage?.persist?.().catch(console.warn);
  if (ON_IPHONE) tellOnce();
}
