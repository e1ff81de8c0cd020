// The page's one dialog, which asks a question at a time.
import { button, find, row } from "./game.js";

const dialog = find("dialog");

// Shows some elements, which `makeParts` makes. It is given `answer`, for its buttons to call.
// Gives what `answer` was called with, or null for Cancel. Call `stopAsking` after the last.
export function ask(title, makeParts) {
  return new Promise((answer) => {
    const { parts, buttons = [] } = makeParts(answer);
    dialog.onclose = () => dialog.open || answer(null); // an earlier question's event may come late
    find("dialog h2").textContent = title;
    find("dialog section").replaceChildren(...parts, row(button("Cancel", () => answer(null)), ...buttons));
    if (!dialog.open) dialog.showModal();
    find("dialog h2").focus();
  });
}

export const stopAsking = () => dialog.close();
