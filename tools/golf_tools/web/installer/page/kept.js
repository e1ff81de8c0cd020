// Copies of the saves that have left a board. They are in localStorage, apart from the game's own.
const KEPT = "pico-golf.from-board."; // and the time

const inOrder = (files) => JSON.stringify(Object.fromEntries(Object.entries(files).sort()));

// The latest first.
export function keptSaves() {
  const saves = [];
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(KEPT)).sort().reverse()) {
      saves.push({ key, when: new Date(Number(key.slice(KEPT.length))), text: localStorage.getItem(key) });
    }
  } catch {
    // Storage is blocked.
  }
  return saves;
}

// Gives the copy's key once it has been read back, or "" if it cannot be kept.
export function keep(files) {
  const text = inOrder(files), saves = keptSaves();
  const same = saves.find((save) => save.text === text);
  if (same) return same.key;
  const key = KEPT + Math.max(Date.now(), ...saves.map(({ when }) => (+when || 0) + 1));
  try {
    localStorage.setItem(key, text);
    return localStorage.getItem(key) === text ? key : "";
  } catch {
    return "";
  }
}

export const forget = (key) => localStorage.removeItem(key);
