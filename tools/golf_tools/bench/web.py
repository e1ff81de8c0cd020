"""The browser version's size and speed, in Chromium as a phone, with its processor slowed."""

import gzip
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from golf_core import Game
from golf_core.game.rules import rule_set_named
from golf_core.progress.settings import ANIMATION
from golf_firmware import SAVE_FOLDER
from golf_firmware.storage.folder import FlashFolder
from golf_firmware.storage.store import Store
from golf_tools.bench.hints import Sample, hardest, positions, work_of
from golf_tools.bench.report import kilobytes, row, spread
from golf_tools.saves.full_save import fill_save
from golf_tools.web.chromium import (
    PHONE,
    Browser,
    Page,
    chromium,
    give_save,
    served,
    stored,
    tap_move,
)
from golf_tools.web.site import release_files, site_files, write_site
from golf_tools.workers import worker_pool

_SLOWED = 4
_VISITS = 5
_MOVES = 40

# The page draws before its handler returns, but the browser puts off the painting until a pixel is
# asked for. The H goes in as soon as there is a picture.
_WATCH = """
window.moves = [];
let down;
addEventListener("pointerdown", () => { down = performance.now(); }, true);
addEventListener("pointerdown", () => {
  document.querySelector("canvas").getContext("2d").getImageData(0, 0, 1, 1);
  moves.push(performance.now() - down);
});
window.firstPicture = new Promise((resolve) => new PerformanceObserver(
  (marks) => resolve(marks.getEntries()[0].startTime)).observe({ type: "mark" }));
window.askAtOnce = () => firstPicture.then((start) => new Promise((resolve) => {
  const news = document.querySelector("#news");
  const answered = () => /Solver|Cannot be cleared/.test(news.textContent);
  new MutationObserver(() => answered() && resolve(performance.now() - start))
    .observe(news, { childList: true });
  dispatchEvent(new KeyboardEvent("keydown", { key: "h" }));
}));
"""


def _save(position: Sample, *settings: tuple[int, int]) -> str:
    with tempfile.TemporaryDirectory() as data:
        store = Store(FlashFolder(f"{data}/{SAVE_FOLDER}"))
        player = store.load()
        fill_save(player)
        player.deal(position.deal, rule_set_named(position.rules))
        for move in position.moves:
            player.play(move)
        for setting in settings:
            player.choose(*setting)
        store.save(player)
        return stored(Path(data))


@contextmanager
def _visit(browser: Browser, url: str, save: str, script: str = "") -> Iterator[Page]:
    """A first visit, so nothing is cached or compiled."""
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": _SLOWED})
        give_save(page, save)
        page.add_init_script(_WATCH + script)
        page.goto(url)
        yield page


def _moves(browser: Browser, url: str, animation: int) -> list[float]:
    game = Game(2)
    with _visit(browser, url, _save(Sample(2, "standard", "", 0), (ANIMATION, animation))) as page:
        page.evaluate("firstPicture")
        for _ in range(_MOVES):
            page.wait_for_timeout(600)
            move = game.legal_moves()[0]
            game.play(move)
            tap_move(page, move)
        page.get_by_text(f"The table has {game.cards_left} card").last.wait_for(state="attached")
        return list(page.evaluate("moves"))


def _hint(browser: Browser, url: str, position: Sample) -> float:
    save = _save(position, (ANIMATION, 0))
    with _visit(browser, url, save, "window.hint = askAtOnce();") as page:
        return float(page.evaluate("hint"))


def run() -> None:
    files = site_files(release_files())
    samples = positions()
    with worker_pool() as pool:
        work = list(pool.map(work_of, samples, chunksize=20))
    with (
        tempfile.TemporaryDirectory() as folder,
        served(Path(folder)) as url,
        chromium() as browser,
    ):
        write_site(files, Path(folder))
        print(f"The site, in Chromium {browser.version} slowed {_SLOWED} times", flush=True)
        row("download, gzipped", kilobytes(sum(len(gzip.compress(f, 6)) for f in files.values())))
        firsts = []
        for _ in range(_VISITS):
            with _visit(browser, url, _save(samples[0])) as page:
                firsts.append(page.evaluate("firstPicture"))
        row(f"first picture, over {_VISITS} first visits", spread(firsts, " ms", 0))
        row("a move drawn, animation off", spread(_moves(browser, url, 0), " ms"))
        row("a move's first frame, animation on", spread(_moves(browser, url, 1), " ms"))
        times = [_hint(browser, url, sample) for sample in hardest(samples, work)]
        hints = ", ".join(f"{ms:.0f}" for ms in times)
        row("first hint, the five with most work", hints + " ms")
