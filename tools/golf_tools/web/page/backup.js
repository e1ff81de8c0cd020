// The zip that `pico-golf backup` writes and `pico-golf restore` reads.
import { LIMIT, NAME, SAVE_FOLDER } from "./backup-rules.js";

const MOST_ENTRIES = 5000;
const NESTED = new RegExp(`^(.*/)?(${NAME})$`);
const OWN = new RegExp(`^(?:${NAME})$`);
// The library takes a damaged zip as it comes, unless it is asked to check.
const CHECKS = { checkCrc32: true, checkLocalFilename: true, filenameValidation: "tolerant" };

// Its message follows the file's name.
export class BadBackup extends Error {}

async function library() {
  const zip = await import("./zip.js");
  zip.configure({ useWebWorkers: false });
  return zip;
}

const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
const fromHex = (text) => Uint8Array.from(text.match(/../g) ?? [], (pair) => parseInt(pair, 16));

export async function pack(files) {
  const documents = Object.entries(files).filter(([name]) => OWN.test(name)).sort();
  const zip = await library();
  const writer = new zip.ZipWriter(new zip.BlobWriter("application/zip"));
  for (const [name, text] of documents) await writer.add(name, new zip.Uint8ArrayReader(fromHex(text)));
  return writer.close();
}

// Every entry is read, since only that checks its name against its own header.
async function entriesOf(file) {
  const tooLarge = new BadBackup(`holds more than ${LIMIT >> 20} MB, so it is not a backup`);
  if (file.size > 2 * LIMIT) throw tooLarge;
  const zip = await library();
  const reader = new zip.ZipReader(new zip.Uint8ArrayReader(new Uint8Array(await file.arrayBuffer())), CHECKS);
  try {
    const entries = await reader.getEntries();
    const uncounted = ({ reason }) => reason === zip.WARNING_TRAILING_CENTRAL_DIRECTORY_DATA;
    if (reader.warnings.some(uncounted)) throw new Error("it has more entries than it counts");
    if (entries.length > MOST_ENTRIES) throw new BadBackup("holds too many files to be a backup");
    if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > LIMIT) throw tooLarge;
    const found = [];
    for (const entry of entries) found.push([entry.filename, await entry.getData(new zip.Uint8ArrayWriter())]);
    return found;
  } catch (error) {
    throw error instanceof BadBackup ? error : new BadBackup("is damaged, or is not a Pico Golf backup");
  }
}

// It may have been unzipped and zipped again. Of several saves, the one in use is meant.
export async function unpack(file) {
  const saves = new Map();
  for (const [path, bytes] of await entriesOf(file)) {
    const [, place = "", name] = path.replaceAll("\\", "/").match(NESTED) ?? []; // as PowerShell writes them
    if (name) saves.set(place, { ...saves.get(place), [name]: toHex(bytes) });
  }
  const inUse = [...saves.keys()].filter((place) => place.endsWith(`${SAVE_FOLDER}/`));
  const places = inUse.length ? inUse : [...saves.keys()];
  if (places.length > 1) throw new BadBackup("holds several saves: zip one of them by itself");
  return saves.get(places[0]) ?? {};
}

export async function download(files, date = new Date()) {
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((n) => String(n).padStart(2, "0"));
  const href = URL.createObjectURL(await pack(files));
  Object.assign(document.createElement("a"), { href, download: `pico-golf-${day.join("-")}.zip` }).click();
}
