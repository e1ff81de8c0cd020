// The install page: its buttons, and what each says as it goes.
import { ask, stopAsking } from "./asking.js";
import { BOARDS } from "./boards.js";
import { chooseSave } from "./choosing.js";
import { button, download, find, make } from "./game.js";
import { loadJobs } from "./jobs.js";
import { forget } from "./kept.js";
import { Report } from "./report.js";
import { card, keptWithTitles } from "./save-cards.js";
import { choosePort } from "./serial.js";
import { Trouble } from "./trouble.js";
import { NEED_MICROPYTHON, TROUBLES } from "./words.js";

const SITE = new URL("./", location.href); // the game's page
const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/;
const reports = { install: new Report(find("#installing")), saves: new Report(find("#moving")) };
const help = find("#micropython");
let busy = false;

const chosenBoard = () => find("[name=board]:checked")?.value;

// The buttons stay in the tab order, so that the one that was pressed keeps the focus.
function setBusy(now) {
  busy = now;
  find("#boards").disabled = now;
  for (const each of document.querySelectorAll("main button")) each.ariaDisabled = now;
}

function showBoard() {
  const board = BOARDS[chosenBoard()];
  if (!board) return;
  find("#chosen").textContent = `Installs on: ${board.title}`;
  find("#bootloader").textContent = board.bootloader;
  find("#replaces").textContent = board.replaces;
}

async function showKept() {
  const saves = keptWithTitles(), jobs = saves.length && (await loadJobs());
  find("#kept").replaceChildren(...saves.map(({ key, when, title, files }) => {
    const description = jobs.describe(files);
    async function remove() {
      const parts = [card(title, description), make("p", {}, "This may be the only copy of that save.")];
      const agreed = await ask("Delete this copy?", (answer) => ({ parts, buttons: [button("Delete it", () => answer(true))] }));
      stopAsking();
      if (!agreed) return;
      forget(key);
      await showKept();
      find("#send").focus();
    }
    const fetchIt = () => download(files, when).catch((error) => reports.saves.failed(`It could not be downloaded: ${error.message}`));
    return card(title, description, button("Download", fetchIt), button("Delete", () => busy || remove()));
  }));
}

async function install(jobs, port, report) {
  const board = chosenBoard();
  const site = [SITE.protocol.slice(0, -1), SITE.hostname.replace(/^\[|\]$/g, ""), SITE.port, SITE.pathname];
  let hasBegun = false;
  const user = {
    tell: (kind, facts) => report.tell(kind, facts),
    copying: () => (hasBegun = true),
    copied: (done, total) => report.working("Copying the game. Leave the board plugged in.", done / total),
  };
  try {
    const result = await jobs.run("install", { board, pins: BOARDS[board].pins, site }, port, user);
    if (result.site && LOOPBACK.test(SITE.hostname)) report.tell("local-site", result);
    const news = result.written ? "Pico Golf is installed, and every file has been checked." : "Pico Golf is up to date.";
    report.done(`${news} The board's clock is set, and you can play.`);
  } catch (error) {
    if (hasBegun && error.kind !== "did-not-start") report.tell("unfinished");
    throw error;
  }
}

async function fetchSave(jobs, port, report) {
  const files = await jobs.run("fetch", {}, port, {});
  if (!Object.keys(files).length) return report.failed("This board has no save. The game makes one when it first runs.");
  await download(files);
  const { lines, problem } = jobs.describe(files);
  report.done(`The board's save is in your downloads. ${problem ? `It ${problem}` : lines.join(". ")}.`);
}

async function sendSave(jobs, port, report) {
  const user = {
    tell: (kind, facts) => report.tell(kind, facts),
    async choose(onBoard) {
      const files = await chooseSave((save) => jobs.describe(save), onBoard);
      if (files) report.working("Sending the save. Leave the board plugged in.");
      return files;
    },
  };
  const wasSent = await jobs.run("send", {}, port, user);
  report.done(wasSent ? "The save is on the board, and every file has been checked." : "Nothing was sent.");
}

function explain(error, label, report, tryAnyPort) {
  if (!(error instanceof Trouble)) console.error(error);
  const cause = String(error.message).trim().split("\n").pop();
  const { kind, facts } = error instanceof Trouble ? error : { kind: "unexpected", facts: { cause } };
  // Some makers' builds of MicroPython have a USB identity of their own.
  const offers = kind === "no-port" ? [button("List every port", tryAnyPort)] : [];
  report.failed(TROUBLES[kind]({ ...facts, again: `press ${label} again` }), ...offers);
  if (NEED_MICROPYTHON.includes(kind)) help.open = true;
}

async function run(pressed, job, report, anyPort = false) {
  if (busy) return;
  for (const each of Object.values(reports)) each.clear();
  pressed.focus();
  if (job === install && !chosenBoard()) {
    find("[name=board]").focus({ preventScroll: true });
    return report.failed("Pick your board first, from the pictures above.");
  }
  setBusy(true);
  try {
    report.working("Choose the board's port in the browser's list.");
    const port = await choosePort({ anyPort });
    report.working("Checking the board.");
    await job(await loadJobs(), port, report);
  } catch (error) {
    explain(error, pressed.textContent, report, () => run(pressed, job, report, true));
  }
  setBusy(false);
  showKept().catch(console.warn);
}

function start() {
  find("#slow").hidden = true;
  find("#boards").onchange = showBoard;
  showBoard(); // a reload may have kept the choice
  showKept().catch(console.warn);
  if (!navigator.serial) {
    find(isSecureContext ? "#no-serial" : "#insecure").hidden = false;
    return;
  }
  const jobs = [["#install", install, reports.install], ["#fetch", fetchSave, reports.saves], ["#send", sendSave, reports.saves]];
  for (const [selector, job, report] of jobs) {
    const pressed = find(selector);
    pressed.disabled = false;
    pressed.onclick = () => run(pressed, job, report);
  }
  addEventListener("beforeunload", (event) => busy && event.preventDefault());
}

start();
