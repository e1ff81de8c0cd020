from pathlib import Path

from golf_firmware.boards import BOARDS, DEFAULT
from golf_tools.manual import pars
from golf_tools.manual.tour import tour
from golf_tools.sim.pictures import save_png

folder = Path("docs/images")
folder.mkdir(parents=True, exist_ok=True)
for name, picture in tour(BOARDS[DEFAULT]):
    save_png(picture, folder / f"{name}.png")
for name, board in BOARDS.items():
    save_png(next(tour(board))[1], folder / f"board-{name}.png")
pars.plot(folder / "pars.png")
print("The rows of the table in docs/solver.md:", *pars.summary(), sep="\n")
