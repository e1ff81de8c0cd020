// What this page shares with the game's, whose folder has another name in each release.
export { BadBackup, download, unpack } from "../$release/backup.js";
export { button, find, make, row } from "../$release/dom.js";
export { startPython } from "../$release/python.js";
export { Save } from "../$release/storage.js";
