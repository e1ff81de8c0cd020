"""A walk through every screen by buttons, with a picture of each."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from golf_core.deals.endings import ending
from golf_core.deals.schedule import HOLES
from golf_core.progress.stars import TO_OPEN
from golf_tools.profiles import Profile
from golf_tools.sim.clock import UNSET_CLOCK
from golf_tools.sim.desktop import Simulator
from golf_tools.sim.lines import clearing_line
from golf_tools.sim.pilot import Pilot

_CARELESS_LOSS = 6115  # a medium deal


def _a_win(pilot: Pilot) -> Iterator[str]:
    pilot.deal(2)
    yield "first-game"
    pilot.play("3d2d644")
    yield "table"
    pilot.do("hint")
    yield "hint"
    pilot.do("menu")
    yield "menu"
    pilot.choose("This game")
    yield "this-game"
    pilot.choose("Restart")
    yield "question"
    pilot.do("back")
    pilot.choose("Show me")
    pilot.do("ok")
    yield "show-me"
    pilot.do("back")
    pilot.play("ddddd")
    pilot.do("hint")
    yield "lost"
    pilot.do("ok")
    pilot.follow_hints()
    yield "result"
    pilot.menu("This game", "Challenge")
    yield "challenge"
    pilot.leave()


def _a_loss(pilot: Pilot) -> Iterator[str]:
    pilot.deal(_CARELESS_LOSS)
    pilot.play_out()
    pilot.do("hint")
    yield "review"
    pilot.do("down", "ok")
    yield "choice"
    pilot.do("right")
    yield "better"
    pilot.do("ok")
    yield "try-it"
    pilot.menu("This game", "Unseen cards")
    yield "unseen"
    pilot.leave()
    pilot.change("Hints from")
    pilot.do("hint")
    yield "caddie"
    pilot.do("hint")
    yield "why"
    pilot.do("back")
    pilot.menu("Settings", "Hints from")
    pilot.leave()


def _dailies(pilot: Pilot) -> Iterator[str]:
    pilot.menu("Today's deal")
    yield "date"
    pilot.dial("2027", "Jan", "12")
    for _ in range(6):
        pilot.do("left")
    for day in range(6):
        pilot.do("right", "ok")
        if day % 3 == 1:
            pilot.play_out()
        else:
            pilot.follow_hints()
        if day == 5:
            yield "daily"
        pilot.do("ok")
    yield "calendar"
    pilot.leave()


def _a_round(pilot: Pilot) -> Iterator[str]:
    pilot.menu("Round of nine")
    yield "rounds"
    pilot.choose("Round number")
    pilot.dial(*"0042")
    for hole in range(6):
        if hole % 3 == 0:
            pilot.follow_hints()
        else:
            pilot.play_out()
        if hole == 1:
            yield "loss"
        pilot.do("ok")
        if hole == 5:
            yield "scorecard"
        pilot.do("ok")


def _the_tour(pilot: Pilot) -> Iterator[str]:
    """Six holes of the first course, and a start on the second."""
    pilot.menu("Tour")
    pilot.open_course(0)
    for hole in range(TO_OPEN):
        pilot.pick(hole)
        if hole % 3 == 1:
            pilot.follow_hints()
        else:
            par = pilot.services.player.attempt.par or 0
            pilot.play(clearing_line(pilot.game, par - 1 if hole in (2, 3) else par))
        if hole == 2:
            yield "stars"
        pilot.do("ok")
    yield "course"
    pilot.pick(HOLES)
    yield "map"
    pilot.open_course(1)
    pilot.pick(0)
    pilot.play(clearing_line(pilot.game)[:24])
    yield "tour-table"
    pilot.menu("Round of nine", "Carry on")


def _practice(pilot: Pilot) -> Iterator[str]:
    pilot.menu("Practice")
    pilot.do("ok")
    yield "theme"
    pilot.do("ok", "ok")
    pilot.play(ending(1).solution)
    yield "endings"
    pilot.pick(12)
    yield "ending"
    pilot.do("hint")
    yield "idea"
    pilot.do("ok")
    while pilot.where != "Lesson":
        pilot.do("ok")
    yield "wrong-move"
    pilot.do("menu", "back")
    yield "practice"
    pilot.leave()


def _the_menus(pilot: Pilot) -> Iterator[str]:
    pilot.do("menu")
    yield "busy-menu"
    for labels, name in (
        (("Records",), "records"),
        (("Records", "Standard"), "tally"),
        (("Records", "Recent games"), "recent"),
        (("New game",), "new-game"),
        (("New game", "Deal number"), "number"),
    ):
        pilot.choose(*labels)
        yield name
        while pilot.where != "Menu":
            pilot.do("back")
    pilot.choose("How to play")
    yield "help"
    pilot.choose("The basics")
    yield "how-to-play"
    pilot.do("back")
    pilot.choose("Tips")
    yield "tip"
    pilot.do("back")
    pilot.choose("Controls")
    yield "controls"
    pilot.leave()
    pilot.menu("Settings", "Four colours", "Cursor", "Open stock", "Show if winnable")
    yield "settings"
    pilot.leave()
    yield "options"
    pilot.play(next(move for move in "1234567" if move not in pilot.game.legal_moves()))
    yield "refused"
    pilot.menu("Settings", "Self-test")
    if pilot.button_for("ok"):
        pilot.do("ok")
    yield "self-test"


def walk(pilot: Pilot) -> Iterator[str]:
    """Stop at each screen, and give the name of its picture."""
    for part in (_a_win, _a_loss, _dailies, _a_round, _the_tour, _practice, _the_menus):
        yield from part(pilot)


def stops(profile: Profile) -> Iterator[tuple[str, Simulator]]:
    with tempfile.TemporaryDirectory() as folder:
        sim = Simulator(profile, Path(folder), 1, lambda: UNSET_CLOCK)
        sim.app.start()
        for name in walk(Pilot(sim)):
            yield name, sim


def tour(profile: Profile) -> Iterator[tuple[str, NDArray[np.uint8]]]:
    return ((name, sim.picture()) for name, sim in stops(profile))
