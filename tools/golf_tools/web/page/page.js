// Runs the firmware's loop, and joins it to the canvas, the save and the address.
import { download } from "./backup.js";
import { showControls } from "./controls.js";
import { afterPaint, button, find, make } from "./dom.js";
import { hasKeys, listen, released } from "./input.js";
import { notify } from "./notices.js";
import { Panel } from "./panel.js";
import { startPython } from "./python.js";
import { keepSafe } from "./safekeeping.js";
import { closeSaves, SaveDialog } from "./save-dialog.js";
import { play } from "./sound.js";
import { Save } from "./storage.js";
import { Turn } from "./tabs.js";

const BURST_MS = 8;
const FRAME_MS = 16;
const COPIED_MS = 4000;
// The history's state tells an address that only followed the game from a link that someone opened.
const FOLLOWED = "followed";
const TAKING_BACK = "taking back"; // it followed the game, and the player has chosen "Play here"
const SITE = location.origin + location.pathname;
const canvas = find("canvas");
const panel = new Panel(canvas);
const onlyTab = new Turn(leave);
let session; // the methods of Python's `Session`, while the game runs
let save;
let stopped = false;

function showGame(shown) {
  find("#game").hidden = find("#share").disabled = find("#save").disabled = !shown;
  find("#cover").hidden = shown;
}

function cover(text, ...buttons) {
  showGame(false);
  find("#cover p").textContent = text;
  find("#cover .buttons").replaceChildren(...buttons);
}

// Moves that could not be stored would go with a reload, so they can be downloaded first.
function stop(text, again) {
  session = null;
  stopped = true;
  save?.stopTrying();
  closeSaves();
  show.words("[\"\", []]");
  show.unsaved("");
  if (!save?.unsaved) return cover(text, again);
  const offer = button("Download this tab's save", () => download(save.files));
  cover(`${text} The last moves in this tab could not be stored.`, again, offer);
}

function replaced() {
  stop("The game has moved to another tab.", button("Play here", () => {
    history.replaceState(TAKING_BACK, "");
    location.reload();
  }));
}

function leave() {
  saveNow();
  replaced();
  return save?.handover ?? null;
}

function fail(error) {
  console.error(error);
  const why = String(error.message).trim().split("\n").pop();
  stop(`Pico Golf has stopped (${why}). Your save is kept.`, button("Try again", () => location.reload()));
}

const show = {
  size: (json) => panel.useLayout(...JSON.parse(json)),
  // A link that came after a ? has been followed, and must not come back with a later one.
  address(hash) {
    const query = /deal|daily|round|rules/i.test(location.search) ? "" : location.search;
    history.replaceState(FOLLOWED, "", SITE + query + hash);
  },
  refusal: (text) => notify("link", text),
  reply: () => released().then(share),
  keep: keepSafe,
  controls: (json) => showControls(JSON.parse(json)),
  tune: (json) => play(...JSON.parse(json)),
  unsaved(text) {
    if (find("#unsaved").textContent !== text) find("#unsaved").textContent = text;
    if (text) onlyTab.offer(save.handover);
  },
  words(json) {
    const [news, lines] = JSON.parse(json);
    if (news) find("#news").textContent = news;
    find("#position").replaceChildren(...lines.map((line) => make("li", {}, line)));
  },
};

const page = {
  ticks: () => Math.floor(performance.now()) % 2 ** 30,
  time() {
    const now = new Date();
    const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
    return [...date, now.getHours(), now.getMinutes(), now.getSeconds()].join();
  },
  site: () => SITE,
  has_keys: hasKeys,
  files: () => JSON.stringify(save.files),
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

// Unlike decodeURIComponent, this takes a stray % as it comes.
const unescaped = (text) => new URLSearchParams(`text=${text.replaceAll("&", "%26")}`).get("text");

// Each mailer that passes a link on may escape it again.
function openLink() {
  notify("link", "");
  session.open(JSON.stringify([location.search, location.hash].map(unescaped).map(unescaped)));
}

function fit() {
  const { width, height } = find("main").getBoundingClientRect();
  session.fit(Math.ceil(width), Math.ceil(height));
  panel.place(find("#game"));
}

// The window may be moved to a display that has finer pixels, and yet keep its size.
function watchDisplay() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    run(fit);
    watchDisplay();
  }, { once: true });
}

function saveNow() {
  session?.save();
  if (session) save.store();
}

async function share() {
  const [text, hash] = JSON.parse(session.share());
  const url = SITE + hash;
  canvas.focus();
  try {
    if (matchMedia("(pointer: coarse)").matches) return await navigator.share({ text, url });
  } catch (error) {
    if (error.name === "AbortError") return; // the player thought better of it
  }
  const copied = await navigator.clipboard?.writeText(`${text}\n${url}`).then(() => true, () => false);
  notify("share", `${copied ? "Copied" : "Copy this"}:\n${text}\n${url}`, { ms: copied && COPIED_MS });
}

function offerSaves() {
  const describe = (files) => JSON.parse(session.describe(JSON.stringify(files)));
  const dialog = new SaveDialog(save, describe, () => {
    run(() => session.restart());
    return session;
  });
  find("#save").onclick = () => {
    run(saveNow);
    if (session) dialog.open();
  };
}

async function start() {
  const takingBack = history.state === TAKING_BACK;
  if (takingBack) history.replaceState(FOLLOWED, "");
  const ask = (takeOver) => cover("The game is open in another tab.", button("Play here", takeOver));
  const [python, handed] = await Promise.all([
    startPython((bytes) => panel.take(bytes)),
    onlyTab.take(takingBack ? (takeOver) => takeOver() : ask),
  ]);
  if (stopped) return;
  save = new Save(show.unsaved, replaced, handed);
  if (save.wasDamaged) notify("damage", "The save could not be read. It is kept aside, and play starts afresh.");
  const seed = crypto.getRandomValues(new Uint32Array(1))[0] >>> 8;
  python.registerJsModule("page", page);
  python.runPython(`
import page
from golf_web.session import Session
session = Session(page, open("/dev/canvas", "wb").write, ${seed})`);
  const methods = [
    "fit", "restart", "open", "tap", "key", "scrolls", "turn_page", "step", "report", "share", "describe", "save",
  ];
  session = Object.fromEntries(methods.map((name) => [name, python.globals.get("session")[name]]));

  showGame(true);
  canvas.focus();
  run(() => {
    fit();
    if (history.state !== FOLLOWED || save.wasEmpty) openLink();
  });
  afterPaint(() => performance.mark("first picture"));

  listen(panel, (method, ...values) => run(() => session[method](...values)), () => session?.scrolls());
  new ResizeObserver(() => run(fit)).observe(find("#stage"));
  watchDisplay();
  addEventListener("hashchange", () => run(openLink));
  addEventListener("pagehide", saveNow);
  document.addEventListener("visibilitychange", () => run(saveNow));
  find("#share").onclick = share;
  offerSaves();
  // Plain HTTP has no service worker, and blocked storage refuses one: then there is no offline.
  navigator.serviceWorker?.register("sw.js").catch(console.warn);
}

start().catch(fail);
