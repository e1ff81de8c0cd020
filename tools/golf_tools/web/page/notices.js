// Lines above the game. There is one for each subject, so that no subject hides another.
import { button, find, make } from "./dom.js";

const shown = new Map();

// No text takes the subject's line away. It also goes after `ms`, or when the player closes it.
export function notify(subject, text, { ms, closed } = {}) {
  shown.get(subject)?.remove();
  shown.delete(subject);
  if (!text) return;
  const close = () => {
    notify(subject, "");
    closed?.();
    find("canvas").focus();
  };
  const line = make("div", {}, make("p", { role: "alert" }, text), button("Close", close));
  shown.set(subject, line);
  find("#notice").append(line);
  if (ms) setTimeout(() => line.remove(), ms);
}
