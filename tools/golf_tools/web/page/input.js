// Touch, the mouse and the keyboard, as the firmware's taps and keys.
import { find } from "./dom.js";

const KEYS = {
  " ": "enter", Enter: "enter", Escape: "escape", Backspace: "backspace",
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right",
};
const SWIPE_PIXELS = 24;
const NOTCH_PIXELS = 40;
const CLICK_MS = 400; // the longest from a finger's lifting to its click

function keyName(event) {
  const typed = event.key?.toLowerCase() ?? "";
  // AZERTY's top row types digits only with Shift, and a Cyrillic keyboard has Latin letters too.
  const places = /^[^\0-\u036f]$/.test(typed) ? /^(?:Digit|Key)(.)$/ : /^Digit(.)$/;
  const own = KEYS[event.key] ?? typed.match(/^[a-z0-9]$/)?.[0];
  const name = own ?? event.code.match(places)?.[1].toLowerCase();
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) return name === "z" && !event.shiftKey ? "u" : undefined;
  return name;
}

// A phone or a tablet is taken to have no keys, until one is typed.
document.body.classList.toggle("has-keys", !matchMedia("(pointer: coarse)").matches);
export const hasKeys = () => document.body.classList.contains("has-keys");

// A press by a screen reader or the Enter key may have no place. It means the button's middle.
function pointOf({ target, clientX, clientY }) {
  if (clientX || clientY) return [clientX, clientY];
  const { left, top, right, bottom } = target.getBoundingClientRect();
  return [(left + right) / 2, (top + bottom) / 2];
}

let lifted = Promise.resolve();

// Resolves once no finger is down. Until then a browser does not count the tap, and so refuses to
// share or copy.
export const released = () => lifted;

// `act` calls the session's method of that name, and `scrolls` tells a list from the table.
export function listen(panel, act, scrolls) {
  const game = find("#game"), canvas = find("canvas");
  let down = null; // a touch that may yet turn out to be a swipe
  let wheeled = 0;
  let answeredUntil = 0; // the click that follows a pointer's press is not another press

  const tap = (point) => act("tap", ...panel.pixelAt(...point));

  game.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    lifted = new Promise((resolve) => addEventListener("pointerup", resolve, { once: true }));
    const point = pointOf(event);
    if (event.target !== document.activeElement) canvas.focus(); // so that Enter is the game's
    down = event.pointerType !== "mouse" && scrolls() ? { event, point } : null;
    if (!down) tap(point);
  });
  game.addEventListener("mousedown", (event) => event.preventDefault()); // or it would take the focus
  game.addEventListener("click", (event) => {
    if (event.timeStamp > answeredUntil && event.target !== canvas) tap(pointOf(event));
  });
  game.addEventListener("pointerup", (event) => {
    answeredUntil = event.timeStamp + CLICK_MS;
    if (down?.event.pointerId !== event.pointerId) return;
    const [across, along] = [event.clientX - down.event.clientX, event.clientY - down.event.clientY];
    if (Math.hypot(across, along) < SWIPE_PIXELS) tap(down.point);
    else if (Math.abs(along) > Math.abs(across) && scrolls()) act("turn_page", along < 0);
    down = null;
  });
  game.addEventListener("contextmenu", (event) => event.preventDefault());
  game.addEventListener("wheel", (event) => {
    if (event.ctrlKey || !scrolls()) return;
    wheeled += event.deltaY * (event.deltaMode ? NOTCH_PIXELS : 1);
    if (Math.abs(wheeled) < NOTCH_PIXELS) return;
    act("key", wheeled > 0 ? "down" : "up", false);
    wheeled = 0;
  }, { passive: true });

  addEventListener("keydown", (event) => {
    const name = keyName(event);
    if (!name || game.hidden || document.querySelector("dialog[open]")) return;
    document.body.classList.add("has-keys");
    if (name === "enter" && event.target.closest?.("button, a")) {
      if (event.repeat) event.preventDefault(); // or holding it on Draw would turn the whole stock
      return;
    }
    event.preventDefault();
    if (event.target.closest?.("#controls")) canvas.focus(); // the game's cursor takes over from Tab's
    act("key", name, event.repeat);
  });
}
