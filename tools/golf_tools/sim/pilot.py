"""Plays a handheld by its buttons on any board, for tests, screenshots and benchmarks.

It looks at the screen's state only to decide what to press. In the MicroPython subset.
"""

from golf_core.game.position import DRAW, MOVES, Game
from golf_tools.sim.handheld import HOLD_MS, TAP_MS, Handheld

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from golf_firmware.ui.actions import Action


class Pilot:
    def __init__(self, handheld: Handheld) -> None:
        self.handheld = handheld
        self.app = handheld.app
        self.presses: list[tuple[str, int]] = []  # each button pressed, and for how many ms
        self._backed = False  # so that Draw, just now, would be taken for one Back too many

    @property
    def screen(self) -> "Any":
        return self.app.nav.stack[-1]

    @property
    def where(self) -> str:
        return type(self.screen).__name__[: -len("Screen")]

    @property
    def game(self) -> Game:
        return self.app.player.attempt.game

    def button_for(self, action: "Action") -> tuple[str, int] | None:
        controls, mode = self.app.controls, self.screen.mode
        for keymap, ms in ((controls.keymap(mode), TAP_MS), (controls.held_keymap(mode), HOLD_MS)):
            for button in sorted(keymap):
                if keymap[button] == action and button in self.handheld.profile["buttons"]:
                    return controls.as_seen(button), ms
        return None

    def do(self, *actions: "Action") -> None:
        for action in actions:
            press = self.button_for(action)
            if not press:
                raise ValueError(f"no button does {action} on the {self.where} screen")
            self.presses.append(press)
            self._backed = action == "back"
            self.handheld.tap(*press)

    def aim(self, place: int) -> None:
        """Move the cursor to a place, the shorter way if the board has both."""
        table = self.screen
        stops = [MOVES.find(move) for move in table.legal if move != "d"] + [DRAW]
        way: Action = "right"
        if place in stops and table.cursor in stops and self.button_for("left"):
            ahead = (stops.index(place) - stops.index(table.cursor)) % len(stops)
            way = "left" if ahead * 2 > len(stops) else "right"
        for _ in range(DRAW + 1):
            if table.cursor == place:
                return
            self.do(way)
        raise ValueError(f"the cursor does not stop at {MOVES[place]}")

    def play(self, moves: str) -> None:
        for move in moves:
            if move == "d" and self.button_for("draw") and not self._backed:
                self.do("draw")
            else:
                self.aim(MOVES.find(move))
                self.do("ok")

    def follow_hints(self) -> None:
        while self.where == "Table":
            self.do("hint")
            if self.where == "Table":
                self.do("ok")

    def play_out(self) -> None:
        """Take whatever the cursor lands on, to the end of the game."""
        while self.where == "Table":
            made = self.game.moves
            self.do("ok")
            if self.where == "Table" and self.game.moves == made:
                raise ValueError("the move under the cursor was refused")

    def point_at(self, label: str) -> None:
        rows = [row[0] for row in self.screen.rows]
        ahead = (rows.index(label) - self.screen.chosen) % len(rows)
        for _ in range(min(ahead, len(rows) - ahead)):
            self.do("down" if ahead * 2 <= len(rows) else "up")

    def choose(self, *labels: str) -> None:
        """Pick rows of one list after another."""
        for label in labels:
            self.point_at(label)
            self.do("ok")

    def menu(self, *labels: str) -> None:
        self.do("menu")
        self.choose(*labels)

    def leave(self) -> None:
        """Back out of the menus."""
        while self.screen.mode != "table":
            self.do("back")

    def change(self, *settings: str) -> None:
        """Step each of these settings on by one."""
        self.menu("Settings", *settings)
        self.leave()

    def dial(self, *faces: str) -> None:
        """Turn the wheels to show these faces, and accept them."""
        wheels = self.screen
        stick = self.button_for("left")
        while wheels.wheel:
            self.do("left" if stick else "back")
        for wheel, face in enumerate(faces):
            while wheels.faces()[wheel] != face:
                now = wheels.faces()[wheel]
                self.do("down" if face.isdigit() and int(face) < int(now) else "up")
            self.do("right" if stick and wheel < len(faces) - 1 else "ok")

    def deal(self, number: int) -> None:
        self.menu("Deal number")
        self.dial(*f"{number:06d}")
        if self.where == "Dialog":
            self.do("ok")
