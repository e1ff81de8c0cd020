// Runs a job of jobs.py on the site's MicroPython, with a board on a serial port.
import { BOARDS } from "./boards.js";
import { fetchBuild, fetched } from "./builds.js";
import { startPython } from "./game.js";
import { keep } from "./kept.js";
import { Repl } from "./repl.js";
import { Cable } from "./serial.js";
import { Trouble } from "./trouble.js";

const DRAIN_MS = 1000;
let loading;

function writeFile({ FS }, path, contents) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, contents);
}

async function load() {
  const [python, texts] = await Promise.all([startPython(), fetched("python.json").then((answer) => answer.json())]);
  for (const [path, text] of Object.entries(texts)) writeFile(python, `/lib/${path}`, text);
  python.runPython("from golf_tools.jobs import describe, run_job");
  return new Jobs(python);
}

// It loads once, unless that fails.
export function loadJobs() {
  return (loading ??= load().catch(() => {
    loading = undefined;
    throw new Trouble("no-download");
  }));
}

function now() {
  const date = new Date(), weekday = (date.getDay() + 6) % 7;
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate(), weekday];
  return JSON.stringify([...day, date.getHours(), date.getMinutes(), date.getSeconds()]);
}

class Jobs {
  #python;

  constructor(python) {
    this.#python = python;
  }

  // A save's `lines`, or else its `problem`.
  describe(files) {
    return JSON.parse(this.#python.globals.get("describe")(JSON.stringify(files)));
  }

  // Puts a build where Python can read it. Gives each file's place by its path, as JSON.
  async #download(board, arch) {
    if (!BOARDS[board].architectures.includes(arch)) throw new Trouble("no-build");
    const places = {};
    for (const [path, bytes] of await fetchBuild(board, arch)) {
      writeFile(this.#python, (places[path] = `/build/${path}`), bytes);
    }
    return JSON.stringify(places);
  }

  // `user` is told how the job goes, and may be asked to `choose` a save. Gives the job's result.
  async run(name, given, port, user) {
    const cable = await Cable.open(port);
    const page = {
      now,
      tell: (kind, facts) => user.tell(kind, JSON.parse(facts)),
      copying: user.copying,
      copied: user.copied,
      keep: (files) => keep(JSON.parse(files)),
      download: (board, arch) => this.#download(board, arch),
      async choose(files) {
        const chosen = await user.choose(JSON.parse(files));
        return chosen ? JSON.stringify(chosen) : "";
      },
    };
    try {
      const outcome = await this.#python.globals.get("run_job")(name, JSON.stringify(given), new Repl(cable), page);
      const { result, trouble, facts } = JSON.parse(outcome);
      if (trouble) throw new Trouble(trouble, facts);
      return result;
    } finally {
      await cable.drain(DRAIN_MS); // closing drops what has not gone, which may be the restart
      await cable.close();
    }
  }
}
