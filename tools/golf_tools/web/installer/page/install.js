// The install page: its buttons, and what each says as it goes.
import { BOARDS } from "./boards.js";
import { chooseSave } from "./choosing.js";
import { button, download, find } from "./game.js";
import { loadJobs } from "./jobs.js";
import { showKept } from "./kept-list.js";
import { Report } from "./report.js";
import { choosePort } from "./serial.js";
import { Trouble } from "./trouble.js";
import { NEED_MICROPYTHON, TROUBLES } from "./words.js";

const SITE = new URL("./", location.href); // the game's page
const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/;
const reports = {
  install: new Report(find("#installing"), "Installing"),
  saves: new Report(find("#moving"), "Moving the save"),
};
const help = find("#micropython");
let busy = false;

const chosenBoard = () => find("[name=board]:checked")?.value;

// The three buttons stay in the tab order, so that the one that was pressed keeps the focus.
function setBusy(now) {
  busy = now;
  find("#boards").disabled = now;
  find("#kept").inert = now;
  for (const each of document.querySelectorAll("#install, #fetch, #send")) each.ariaDisabled = now;
}

function showBoard() {
  const board = BOARDS[chosenBoard()];
  if (!board) return;
  reports.install.clear(); // it was about another board, or about the lack of one
  find("#chosen").textContent = `For the ${board.title}`;
  find("#bootloader").textContent = board.bootloader;
  find("#replaces").textContent = board.replaces;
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
    const news = result.written ? "is installed, and every file has been checked" : "is up to date";
    report.done(`Pico Golf ${news}. The board's clock is set, and you can play.`);
    report.tell("wrong-picture");
  } catch (error) {
    if (hasBegun && error.kind !== "did-not-start") report.tell("unfinished");
    throw error;
  }
}

async function fetchSave(jobs, port, report) {
  const files = await jobs.run("fetch", {}, port, {});
  if (!Object.keys(files).length) throw new Trouble("no-save");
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
  showKept(reports.saves).catch(console.warn);
}

function offer(pressed, job, report) {
  pressed.disabled = false;
  pressed.onclick = () => run(pressed, job, report);
}

function start() {
  find("#slow").hidden = true;
  find("#boards").onchange = showBoard;
  showBoard(); // a reload may have kept the choice
  showKept(reports.saves).catch(console.warn);
  if (!navigator.serial) {
    find(isSecureContext ? "#no-serial" : "#insecure").hidden = false;
    return;
  }
  offer(find("#install"), install, reports.install);
  offer(find("#fetch"), fetchSave, reports.saves);
  offer(find("#send"), sendSave, reports.saves);
  addEventListener("beforeunload", (event) => busy && event.preventDefault());
}

start();
