// A save in words, as the game's own dialog shows one.
import { make, row } from "./game.js";
import { keptSaves } from "./kept.js";

// `description` has the save's `lines`, or else its `problem`.
export function card(title, { lines, problem }, ...buttons) {
  const list = make("ul", {});
  for (const line of lines ?? [`It ${problem}.`]) list.append(make("li", {}, line));
  return make("article", {}, make("h3", {}, title), list, row(...buttons));
}

// Each kept save that can be read, with its `key`, `when`, `title` and `files`.
export function keptWithTitles() {
  return keptSaves().flatMap(({ key, when, text }) => {
    const title = `From a board, on ${when.toLocaleString("en-GB", { dateStyle: "long", timeStyle: "medium" })}`;
    try {
      return [{ key, when, title, files: { ...JSON.parse(text) } }];
    } catch {
      return [];
    }
  });
}
