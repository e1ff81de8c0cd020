// Whatever is shown is set as text, never as markup.
export const find = (selector) => document.querySelector(selector);

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// Once the browser has painted all that has been drawn so far.
export const afterPaint = (call) => requestAnimationFrame(() => setTimeout(call));

export const button = (label, onclick) => make("button", { type: "button", onclick }, label);
export const row = (...buttons) => make("div", { className: "buttons" }, ...buttons);
