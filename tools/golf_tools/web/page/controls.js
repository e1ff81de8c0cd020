// Clear buttons over all that can be pressed in the picture. Screen readers and the Tab key find
// them, and on a computer each prompt's button shows its key.
import { find, make } from "./dom.js";

// By the firmware's name for a key: what is written on it, and what ARIA calls it.
const KEYS = {
  enter: ["Enter", "Enter"], escape: ["Esc", "Escape"],
  up: ["↑", "ArrowUp"], down: ["↓", "ArrowDown"], left: ["←", "ArrowLeft"], right: ["→", "ArrowRight"],
};

// By its place. A button that keeps its place keeps the focus, though its label may change.
let buttons = new Map();

function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (!value) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }
}

function buttonAt(rectangle) {
  const button = make("button", { type: "button" });
  ["left", "top", "width", "height"].forEach((side, n) => {
    button.style[side] = `calc(${rectangle[n]} * var(--pixel))`;
  });
  return button;
}

export function showControls(controls) {
  const group = find("#controls"), before = buttons, focused = document.activeElement;
  buttons = new Map();
  for (const { label, rectangle, key, chosen, faded } of controls) {
    const button = before.get(String(rectangle)) ?? buttonAt(rectangle);
    const [cap, shortcut] = KEYS[key] ?? [key.toUpperCase(), key.toUpperCase()];
    setAttributes(button, {
      "aria-label": label, "aria-keyshortcuts": shortcut, "data-key": cap,
      "aria-current": chosen, "aria-disabled": faded,
    });
    buttons.set(String(rectangle), button);
  }
  for (const [place, button] of before) if (!buttons.has(place)) button.remove();
  [...buttons.values()].forEach((button, n) => {
    if (group.children[n] !== button) group.insertBefore(button, group.children[n] ?? null);
  });
  if (focused !== document.activeElement) find("canvas").focus();
}
