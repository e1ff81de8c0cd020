// Which save to send to the board. The user picks one, sees it beside the board's, and agrees.
import { ask, stopAsking } from "./asking.js";
import { BadBackup, button, find, make, Save, unpack } from "./game.js";
import { card, keptWithTitles } from "./save-cards.js";

const ignore = () => {};

// Gives a `title` with its `files` or with a `file` to unzip, or null.
function pick(describe, trouble) {
  const inBrowser = { title: "The game in this browser", files: new Save(ignore, ignore).files };
  return ask("Which save?", (answer) => {
    const input = find("#backup");
    input.onchange = () => {
      const [file] = input.files;
      input.value = ""; // so that the same file can be chosen again
      if (file) answer({ title: file.name, file });
    };
    const cards = [inBrowser, ...keptWithTitles()].flatMap((save) => {
      const description = describe(save.files);
      return description.lines ? [card(save.title, description, button("Choose this save", () => answer(save)))] : [];
    });
    const zip = { lines: ["One that was downloaded from the game, or fetched from a board"] };
    const fromFile = card("A zip file", zip, button("Choose a file", () => input.click()));
    return { parts: [make("p", { className: "trouble", role: "alert" }, trouble), fromFile, ...cards] };
  });
}

function agree(describe, title, files, onBoard) {
  const hasSave = Object.keys(onBoard).length > 0;
  const parts = [card(title, describe(files))];
  if (hasSave) parts.push(card("On the board now", describe(onBoard)));
  const fate = "The one on the board is first copied to this browser, and you can send it back from here.";
  parts.push(make("p", {}, hasSave ? fate : "The board has no save yet."));
  return ask("Send this save?", (answer) => ({ parts, buttons: [button("Send it", () => answer(true))] }));
}

// Gives the files to send, or null.
export async function chooseSave(describe, onBoard) {
  try {
    for (let trouble = "", picked; (picked = await pick(describe, trouble));) {
      try {
        const files = picked.files ?? (await unpack(picked.file));
        const { problem } = describe(files);
        if (problem) throw new BadBackup(problem);
        return (await agree(describe, picked.title, files, onBoard)) && files;
      } catch (error) {
        const why = error instanceof BadBackup ? error.message : `could not be read (${error.message})`;
        trouble = `${picked.title} ${why}. Nothing has changed.`;
      }
    }
    return null;
  } finally {
    stopAsking();
  }
}
