from pathlib import Path

from golf_tools.manual import bests
from golf_tools.manual.tour import tour
from golf_tools.profiles import DEFAULT, board_names, find_profile
from golf_tools.sim.pictures import save_png

folder = Path("docs/images")
folder.mkdir(parents=True, exist_ok=True)
for name, picture in tour(find_profile(DEFAULT)):
    save_png(picture, folder / f"{name}.png")
for name in board_names():
    save_png(next(tour(find_profile(name)))[1], folder / f"board-{name}.png")
bests.plot(folder / "bests.png")
print("The rows of the table in docs/solver.md:", *bests.summary(), sep="\n")
