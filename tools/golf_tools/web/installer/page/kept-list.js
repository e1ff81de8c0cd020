// The page's list of the saves that have left a board, each to download or delete.
import { ask, stopAsking } from "./asking.js";
import { button, download, find, make } from "./game.js";
import { loadJobs } from "./jobs.js";
import { forget } from "./kept.js";
import { card, keptWithTitles } from "./save-cards.js";

async function offerToDelete({ key, title }, description, report) {
  const parts = [card(title, description), make("p", {}, "This may be the only copy of that save.")];
  const agreed = await ask("Delete this copy?", (answer) => (
    { parts, buttons: [button("Delete it", () => answer(true))] }
  ));
  stopAsking();
  if (!agreed) return;
  forget(key);
  await showKept(report);
  find("#send").focus();
}

export async function showKept(report) {
  const saves = keptWithTitles();
  const jobs = saves.length ? await loadJobs() : null;
  find("#kept").replaceChildren(...saves.map((save) => {
    const description = jobs.describe(save.files);
    const failed = (error) => report.failed(`It could not be downloaded: ${error.message}`);
    return card(
      save.title,
      description,
      button("Download", () => download(save.files, save.when).catch(failed)),
      button("Delete", () => offerToDelete(save, description, report)),
    );
  }));
}
