// Clear buttons over all that can be pressed in the picture. Screen readers and the Tab key find
// them, and on a computer each prompt's button shows its key.
import { find, make } from "./dom.js";

// By the firmware's name for a key: what is written on it, and what ARIA calls it.
const KEYS = {
  enter: ["Enter", "Enter"], escape: ["Esc", "Escape"],
  up: ["↑", "ArrowUp"], down: ["↓", "ArrowDown"], left: ["←", "ArrowLeft"], right: ["→", "ArrowRight"],
};

// By its place and its purpose. While those last, a button keeps the focus, though a column's card
// or a setting's value may change.
let buttons = new Map();

function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (!value) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }
}

function buttonAt(rectangle) {
  const button = make("button", { type: "button", className: rectangle[1] ? "" : "in-top-bar" });
  ["left", "top", "width", "height"].forEach((side, n) => {
    button.style[side] = `calc(${rectangle[n]} * var(--pixel))`;
  });
  return button;
}

export function showControls(controls) {
  const group = find("#controls"), before = buttons, focused = document.activeElement;
  buttons = new Map();
  for (const { label, rectangle, key, chosen, faded } of controls) {
    const identity = `${rectangle} ${key || label.split(",")[0]}`;
    const button = before.get(identity) ?? buttonAt(rectangle);
    const [cap, shortcut] = KEYS[key] ?? [key.toUpperCase(), key.toUpperCase()];
    setAttributes(button, {
      "aria-label": label, "aria-keyshortcuts": shortcut, "data-key": cap,
      "aria-current": chosen, "aria-disabled": faded,
    });
    buttons.set(identity, button);
  }
  for (const [identity, button] of before) if (!buttons.has(identity)) button.remove();
  [...buttons.values()].forEach((button, n) => {
    if (group.children[n] !== button) group.insertBefore(button, group.children[n] ?? null);
  });
  if (focused !== document.activeElement) find("canvas").focus();
}
