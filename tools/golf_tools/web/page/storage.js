// The save: one item of localStorage, so that it is written whole or not at all.
export const KEY = "pico-golf.save";
const REPLACED = `${KEY}.replaced.`; // and the time
const RETRY_MS = 2000;

// A save's files, as an object from their names to their bytes in hex; or null if this is no save.
function filesIn(text) {
  try {
    const files = JSON.parse(text), contents = Object.values(files);
    const isSave = contents.length && contents.every((data) => typeof data === "string");
    return isSave && files.constructor === Object ? files : null;
  } catch {
    return null;
  }
}

export const whyNotStored = (error) =>
  `this browser's storage is ${error.name === "QuotaExceededError" ? "full" : "blocked"}`;

export class Save {
  files = {};
  changed = false; // since storing was last tried
  unsaved = false;
  #stored = null; // as this tab last read or wrote it
  #damaged = null; // what could not be read, until it has been set aside
  #retry; #report; #replaced;

  // `report` is given why the game is not being saved, or "" once it is again. `handed` is the
  // `handover` of the tab that had the game before, if there was one.
  constructor(report, replaced, handed) {
    this.#report = report;
    this.#replaced = replaced;
    try {
      this.#stored = localStorage.getItem(KEY);
    } catch {
      // The first write reports it.
    }
    const files = filesIn(this.#stored);
    if (files) this.files = files;
    else this.#damaged = this.#stored;
    if (handed?.stored === this.#stored) {
      this.files = handed.files;
      this.unsaved = this.changed = true;
    }
    this.wasDamaged = this.#damaged !== null;
    this.wasEmpty = !Object.keys(this.files).length;
    addEventListener("storage", ({ key }) => key === KEY && this.#isOurs());
  }

  // For the next tab: what could not be stored, and what it follows on from.
  get handover() {
    return this.unsaved ? { files: this.files, stored: this.#stored } : null;
  }

  write(name, data) {
    if (data === null) delete this.files[name];
    else this.files[name] = data;
    this.unsaved = this.changed = true;
  }

  #isOurs() {
    const stored = localStorage.getItem(KEY);
    if (stored === null || stored === this.#stored) return true;
    this.#replaced();
    return false;
  }

  #put(files) {
    if (this.#damaged !== null) localStorage.setItem(`${KEY}.damaged.${Date.now()}`, this.#damaged);
    this.#damaged = null;
    const text = JSON.stringify(files);
    localStorage.setItem(KEY, text);
    this.files = files;
    this.#stored = text;
    this.unsaved = false;
    this.#report("");
  }

  store() {
    this.changed = false;
    this.stopTrying();
    try {
      if (this.unsaved && this.#isOurs()) this.#put(this.files);
    } catch (error) {
      this.#retry = setTimeout(() => this.store(), RETRY_MS);
      this.#report(`Not saved: ${whyNotStored(error)}. You can play on, and download the save.`);
    }
  }

  stopTrying() {
    clearTimeout(this.#retry);
  }

  // The saves that loading has replaced, the latest first.
  kept() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(REPLACED)).sort().reverse();
      const saves = keys.map((key) => (
        { key, when: new Date(Number(key.slice(REPLACED.length))), files: filesIn(localStorage.getItem(key)) }
      ));
      return saves.filter(({ files }) => files);
    } catch {
      return []; // storage is blocked
    }
  }

  // Keeps the save that it replaces, or else throws and changes nothing. With the `key` of a kept
  // save, the two change places.
  replaceWith(files, key) {
    if (!this.#isOurs()) return;
    const keptAs = REPLACED + Date.now();
    localStorage.setItem(keptAs, JSON.stringify(this.files));
    try {
      const { rivals } = this.files; // no backup has them
      this.#put({ ...rivals && { rivals }, ...files });
    } catch (error) {
      localStorage.removeItem(keptAs);
      throw error;
    }
    if (key) localStorage.removeItem(key);
  }
}
