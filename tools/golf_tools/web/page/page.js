// Runs the firmware's loop, and joins it to the canvas, the save and the address.
import { listen } from "./input.js";
import { Panel } from "./panel.js";
import { startPython } from "./python.js";
import { beOnlyTab, Save } from "./storage.js";

const BURST_MS = 8;
const FRAME_MS = 16;
const LONGEST_LINK = 300;
const find = (selector) => document.querySelector(selector);
const canvas = find("canvas");
const panel = new Panel(canvas);
let session; // the methods of Python's `Session`, while the game runs
let save;
let stopped = false;

function cover(text, label, pressed) {
  canvas.hidden = find("#share").disabled = true;
  find("#cover").hidden = false;
  find("#cover p").textContent = text;
  Object.assign(find("#cover button"), { hidden: false, textContent: label, onclick: pressed });
}

function stop(text, label) {
  session = null;
  stopped = true;
  show.words("[\"\", []]");
  cover(text, label, () => location.reload());
}

const replaced = () => stop("The game has moved to another tab.", "Play here");

function fail(error) {
  console.error(error);
  const why = String(error.message).trim().split("\n").pop();
  stop(`Pico Golf has stopped (${why}). Your save is kept.`, "Try again");
}

// All of it is set as text, never as markup.
const show = {
  size: (json) => panel.resize(...JSON.parse(json)),
  // The state tells an address that only followed the game from a link that someone opened.
  address: (hash) => history.replaceState("followed", "", hash),
  notice(text) {
    find("#notice").hidden = !text;
    find("#notice p").textContent = text;
  },
  unsaved(text) {
    if (find("#unsaved").textContent !== text) find("#unsaved").textContent = text;
  },
  words(json) {
    const [news, lines] = JSON.parse(json);
    if (news) find("#news").textContent = news;
    const item = (textContent) => Object.assign(document.createElement("li"), { textContent });
    find("#position").replaceChildren(...lines.map(item));
  },
};

const page = {
  window: (...area) => panel.window(...area),
  ticks: () => Math.floor(performance.now()) % 2 ** 30,
  time() {
    const now = new Date();
    const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
    return [...date, now.getHours(), now.getMinutes(), now.getSeconds()].join();
  },
  read: (name) => save.read(name),
  write: (name, data) => save.write(name, data),
  show: (part, text) => show[part](text),
};

// Steps until there is a picture or a rest. Each step is a call of its own, since Python collects
// its garbage only between calls. A picture goes out before the words that describe it are made.
function burst() {
  const end = performance.now() + BURST_MS;
  let rest = session.step();
  while (!rest && !panel.changed && performance.now() < end) rest = session.step();
  if (!panel.changed) session.report(!rest);
  panel.show();
  if (save.changed) save.store();
  return rest;
}

const soon = new MessageChannel(); // a timer would wait 4 ms
let turn = 0; // a wake-up that was asked for in an earlier turn has lapsed
soon.port1.onmessage = ({ data }) => data === turn && run();

function run(first) {
  if (!session) return;
  try {
    first?.();
    const rest = burst(), own = ++turn, again = () => own === turn && run();
    if (!rest) soon.port2.postMessage(own);
    else if (rest < FRAME_MS) requestAnimationFrame(again);
    else if (!document.hidden) setTimeout(again, rest);
  } catch (error) {
    fail(error);
  }
}

function openLink() {
  const fields = new URLSearchParams(location.hash.slice(1, LONGEST_LINK));
  session.open(JSON.stringify([...fields]));
}

function fit() {
  const { width, height } = find("main").getBoundingClientRect();
  session.fit(Math.ceil(width), Math.ceil(height));
  panel.place();
}

function saveNow() {
  session?.save();
  if (session) save.store();
}

async function share() {
  const [text, hash] = JSON.parse(session.share());
  const url = new URL(location.pathname + hash, location.origin).href;
  canvas.focus();
  try {
    if (matchMedia("(pointer: coarse)").matches) return await navigator.share({ text, url });
  } catch (error) {
    if (error.name === "AbortError") return; // the player thought better of it
  }
  const copied = await navigator.clipboard?.writeText(`${text}\n${url}`).then(() => true, () => false);
  show.notice(`${copied ? "Copied" : "Copy this"}:\n${text}\n${url}`);
}

async function start() {
  const [python] = await Promise.all([
    startPython((bytes) => panel.write(bytes)),
    beOnlyTab((takeOver) => cover("The game is open in another tab.", "Play here", takeOver), replaced),
  ]);
  if (stopped) return;
  save = new Save(show.unsaved, replaced);
  if (save.wasDamaged) show.notice("The save could not be read. It is kept aside, and play starts afresh.");
  const seed = crypto.getRandomValues(new Uint32Array(1))[0] >>> 8;
  python.registerJsModule("page", page);
  python.runPython(`
import page
from golf_web.session import Session
session = Session(page, open("/dev/canvas", "wb").write, ${seed})`);
  const methods = ["fit", "open", "tap", "key", "scrolls", "turn_page", "step", "report", "share", "save"];
  session = Object.fromEntries(methods.map((name) => [name, python.globals.get("session")[name]]));

  find("#cover").hidden = true;
  canvas.hidden = find("#share").disabled = false;
  canvas.focus();
  run(() => {
    fit();
    if (history.state !== "followed" || save.wasEmpty) openLink();
  });
  performance.mark("first picture");

  listen(canvas, (method, ...values) => run(() => session[method](...values)), () => session?.scrolls());
  new ResizeObserver(() => run(fit)).observe(find("#stage"));
  addEventListener("hashchange", () => (show.notice(""), run(openLink)));
  addEventListener("pagehide", saveNow);
  document.addEventListener("visibilitychange", () => run(saveNow));
  find("#share").onclick = share;
  find("#notice button").onclick = () => (show.notice(""), canvas.focus());
  // Plain HTTP has no service worker, and blocked storage refuses one: then there is no offline.
  navigator.serviceWorker?.register("sw.js").catch(console.warn);
}

start().catch(fail);
