from pathlib import Path

from golf_tools.manual import bests
from golf_tools.manual.film import film
from golf_tools.manual.phone import photograph
from golf_tools.manual.tour import stops, tour
from golf_tools.profiles import DEFAULT, board_names, find_profile
from golf_tools.sim.pictures import save_png
from golf_tools.window.case import portrait
from golf_tools.window.legend import legend_for

folder = Path("docs/images")
folder.mkdir(parents=True, exist_ok=True)
profile = find_profile(DEFAULT) | {"site": "https://example.org/golf/"}
pictures = dict(tour(profile))
manual = "".join(
    path.read_text("utf-8") for path in (Path("README.md"), *Path("docs").glob("*.md"))
)
for name, picture in pictures.items():
    if f"images/{name}.png" in manual:
        save_png(picture, folder / f"{name}.png")
legend = next(legend_for(sim.app.nav.stack[-1]) for name, sim in stops(profile) if name == "table")
save_png(portrait(profile, pictures["table"], legend), folder / "window.png")
film(profile, folder / "play.gif")
for name in board_names():
    table = next(picture for at, picture in tour(find_profile(name)) if at == "table")
    save_png(table, folder / f"board-{name}.png")
bests.plot(folder / "bests.png")
print("The rows of the table in docs/solver.md:", *bests.summary(), sep="\n")
photograph(folder)
