// The player's way to download the save, load another, or go back to one that was replaced.
import { BadBackup, download, unpack } from "./backup.js";
import { button, find, make, row } from "./dom.js";
import { notify } from "./notices.js";
import { ON_IPHONE, WHY_KEEP } from "./safekeeping.js";
import { whyNotStored } from "./storage.js";

const LOADED_MS = 8000;
const dialog = find("#saves");

export function closeSaves() {
  dialog.close();
}

export class SaveDialog {
  #save; #describe; #loaded;

  // `describe` gives a save's `lines`, or else its `problem`. `loaded` starts the game again.
  constructor(save, describe, loaded) {
    this.#save = save;
    this.#describe = describe;
    this.#loaded = loaded;
    dialog.onclose = () => find("canvas").focus();
    find("#backup").onchange = ({ target }) => {
      const [file] = target.files;
      target.value = ""; // so that the same file can be chosen again
      if (file) this.#read(file);
    };
  }

  #show(title, ...parts) {
    find("#saves h2").textContent = title;
    find("#saves section").replaceChildren(...parts);
    if (!dialog.open) dialog.showModal();
    find("#saves h2").focus();
  }

  #card(title, files, ...buttons) {
    const { lines, problem } = this.#describe(files);
    const items = (lines ?? [`It ${problem}.`]).map((line) => make("li", {}, line));
    return make("article", {}, make("h3", {}, title), make("ul", {}, ...items), row(...buttons));
  }

  #download(files, date) {
    return () => download(files, date).catch((error) => this.open(`It could not be downloaded: ${error.message}`));
  }

  open(trouble = "") {
    const { files } = this.#save;
    const kept = this.#save.kept().map(({ key, when, files }) => {
      const title = `Replaced on ${when.toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" })}`;
      const goBack = button("Go back to it", () => this.#ask(title, files, key));
      return this.#card(title, files, button("Download it", this.#download(files, when)), goBack);
    });
    this.#show(
      "Your save",
      make("p", { className: "trouble", role: "alert" }, trouble),
      this.#card(
        "In this browser",
        files,
        button("Download", this.#download(files)),
        button("Load a save", () => find("#backup").click()),
      ),
      make("p", {}, ON_IPHONE ? WHY_KEEP : "It is only in this browser. Download it to keep a copy, or to move it."),
      ...kept,
      row(button("Close", closeSaves)),
    );
  }

  async #read(file) {
    try {
      const files = await unpack(file);
      const { problem } = this.#describe(files);
      if (problem) throw new BadBackup(problem);
      if (dialog.open) this.#ask(file.name, files);
    } catch (error) {
      const why = error instanceof BadBackup ? error.message : `could not be read (${error.message})`;
      if (dialog.open) this.open(`${file.name} ${why}. Nothing has changed.`);
    }
  }

  #ask(title, files, key) {
    this.#show(
      "Load this save?",
      this.#card(title, files),
      this.#card("In this browser now", this.#save.files),
      make("p", {}, "The one in this browser is kept, and you can go back to it here."),
      row(button("Cancel", () => this.open()), button("Load it", () => this.#load(files, key))),
    );
  }

  #load(files, key) {
    try {
      this.#save.replaceWith(files, key);
    } catch (error) {
      return this.open(`There is no room to keep both saves: ${whyNotStored(error)}. Nothing has changed.`);
    }
    closeSaves();
    if (this.#loaded()) notify("save", "Loaded. The save that it replaced is kept under Save.", { ms: LOADED_MS });
  }
}
