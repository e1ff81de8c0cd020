// The save: one item of localStorage, so that it is written whole or not at all.
const KEY = "pico-golf.save";
const GRACE_MS = 600; // for the page before a reload to let go of the lock

// Resolves once no other tab is playing. Meanwhile `waiting` is given a function that takes over.
// Plain HTTP has no locks; there, and for a tab that was frozen, `Save` sees the other's writes.
export function beOnlyTab(waiting, replaced) {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve();
    const queue = new AbortController();
    let held = false;
    const ask = (options) => navigator.locks.request(KEY, options, () => {
      held = true;
      clearTimeout(timer);
      resolve();
      return new Promise(() => {});
    }).catch((error) => {
      if (error.name === "SecurityError") clearTimeout(timer), resolve(); // storage is blocked
      else if (held) replaced();
    });
    const first = ask({ signal: queue.signal });
    const timer = setTimeout(waiting, GRACE_MS, () => (queue.abort(), first.then(() => ask({ steal: true }))));
  });
}

function filesIn(text) {
  try {
    const files = Object.entries(JSON.parse(text));
    return files.length && files.every(([, data]) => typeof data === "string") ? files : null;
  } catch {
    return null;
  }
}

export class Save {
  #files = new Map();
  #stored = null; // as this tab last read or wrote it
  #damaged = null; // what could not be read, until it has been set aside
  #unsaved = false;
  #report; #replaced;

  // `report` is given why the game is not being saved, or "" once it is again.
  constructor(report, replaced) {
    this.#report = report;
    this.#replaced = replaced;
    try {
      this.#stored = localStorage.getItem(KEY);
    } catch {
      // The first write reports it.
    }
    const files = filesIn(this.#stored);
    if (files) this.#files = new Map(files);
    else this.#damaged = this.#stored;
    this.wasDamaged = this.#damaged !== null;
    this.wasEmpty = !files;
    addEventListener("storage", ({ key }) => key === KEY && this.#isOurs());
  }

  read(name) {
    return this.#files.get(name) ?? null;
  }

  write(name, data) {
    if (data === null) this.#files.delete(name);
    else this.#files.set(name, data);
    this.#unsaved = this.changed = true;
  }

  #isOurs() {
    const stored = localStorage.getItem(KEY);
    if (stored === null || stored === this.#stored) return true;
    this.#replaced();
    return false;
  }

  store() {
    this.changed = false;
    if (!this.#unsaved) return;
    try {
      if (!this.#isOurs()) return;
      if (this.#damaged !== null) localStorage.setItem(`${KEY}.damaged.${Date.now()}`, this.#damaged);
      this.#damaged = null;
      const text = JSON.stringify(Object.fromEntries(this.#files));
      localStorage.setItem(KEY, text);
      this.#stored = text;
      this.#unsaved = false;
      this.#report("");
    } catch (error) {
      const why = error.name === "QuotaExceededError" ? "full" : "blocked";
      this.#report(`Not saved: this browser's storage is ${why}. You can play on.`);
    }
  }
}
