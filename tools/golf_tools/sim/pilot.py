"""Plays a handheld by its own controls on any board, for tests, screenshots and benchmarks.

It looks at the screen's state only to decide what to press. In the MicroPython subset.
"""

from golf_core.deals.deal_table import LEVEL_NAMES
from golf_core.game.position import DRAW, MOVES, Game
from golf_core.progress.settings import LEVEL
from golf_tools.sim import pointer
from golf_tools.sim.handheld import LONG_PRESS_MS, TAP_MS, Handheld

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from golf_firmware.input.actions import Action
    from golf_tools.sim.inputs import Control

_OVERSHOOT_MS = 700
_DOUBLE_TAP_MS = 300  # the firmware may take a quicker second tap for a slip
_ANYWHERE = {"ok": "enter", "left": "left", "right": "right"}
_TABLE_KEYS = dict(_ANYWHERE, menu="escape", draw="d", undo="u", hint="h", stock="down")
_LIST_KEYS = dict(_ANYWHERE, back="escape", up="up", down="down")


def _way(now: str, face: str) -> "Action":
    return "down" if face.isdigit() and int(face) < int(now) else "up"


class Pilot:
    def __init__(self, handheld: Handheld) -> None:
        self.handheld = handheld
        self.app = handheld.app
        self.services = handheld.services
        self.presses: list[tuple[Control, int]] = []  # each thing pressed, and for how many ms
        self._scheme = self.services.controls.scheme
        self._backed = False  # so that Draw, just now, would be taken for one Back too many

    @property
    def screen(self) -> "Any":
        return self.app.nav.stack[-1]

    @property
    def where(self) -> str:
        return self.screen.name

    @property
    def game(self) -> Game:
        return self.services.player.attempt.game

    def button_for(self, action: "Action") -> "tuple[Control, int] | None":
        """The button, key or label that does it, and how long to press."""
        controls, mode = self.services.controls, self.screen.mode
        if self._scheme == "touch":
            pixel = pointer.prompt(self.app, action)
            return (pixel, TAP_MS) if pixel else None
        if self._scheme == "keyboard":
            key = (_TABLE_KEYS if mode == "table" else _LIST_KEYS).get(action)
            return (key, TAP_MS) if key else None
        for keymap, ms in (
            (controls.keymap(mode), TAP_MS),
            (controls.held_keymap(mode), LONG_PRESS_MS),
        ):
            for button in sorted(keymap):
                if keymap[button] == action and button in self.services.buttons.wiring:
                    return controls.as_seen(button), ms
        return None

    def do(self, *actions: "Action") -> None:
        for action in actions:
            press = self.button_for(action)
            if not press:
                raise ValueError(f"no button does {action} on the {self.where} screen")
            controls = self.services.controls
            at_the_end = self._scheme == "corners" and self.game.is_over()
            if (
                self._backed
                and action == controls.again
                and (at_the_end or action == controls.risky)
            ):
                self.handheld.run(_OVERSHOOT_MS)
            self.press(*press)
            self._backed = action == "back"

    def press(self, control: "Control", ms: int = TAP_MS) -> None:
        self.presses.append((control, ms))
        self._backed = False
        self.handheld.tap(control, ms)
        if not isinstance(control, str):
            self.handheld.run(_DOUBLE_TAP_MS)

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
            if self._scheme == "touch":
                self.press(pointer.place(self.app, MOVES.find(move)))
            elif self._scheme == "keyboard":
                self.press(move)
            elif move == "d" and self.button_for("draw") and not self._backed:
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
            if self._scheme == "touch":
                self._tap_row([row[0] for row in self.screen.rows].index(label))
            else:
                self.point_at(label)
                self.do("ok")

    def _tap_row(self, number: int) -> None:
        for _ in self.screen.rows:
            if pixel := pointer.row(self.app, number):
                self.press(pixel)
                return
            self.do("down")
        raise ValueError(f"row {number} never shows")

    def pick(self, place: int) -> None:
        """Open a tile of a theme's endings or of a course's holes, counted from 0."""
        if self._scheme == "touch":
            pixel = pointer.tile(self.app, place)
            if not pixel:
                raise ValueError(f"no tap opens tile {place}")
            self.press(pixel)
            return
        while self.screen.chosen != place:
            self.do("right" if self.screen.chosen < place else "left")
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
        if self._scheme == "touch":
            self._tap_wheels(faces)
            return
        stick = self.button_for("left")
        while wheels.wheel:
            self.do("left" if stick else "back")
        for wheel, face in enumerate(faces):
            while wheels.faces()[wheel] != face:
                self.do(_way(wheels.faces()[wheel], face))
            self.do("right" if stick and wheel < len(faces) - 1 else "ok")

    def _tap_wheels(self, faces: tuple[str, ...]) -> None:
        wheels = self.screen
        for wheel, face in enumerate(faces):
            while wheels.faces()[wheel] != face:
                pixel = pointer.wheel(self.app, wheel, _way(wheels.faces()[wheel], face))
                if not pixel:
                    raise ValueError(f"no tap turns wheel {wheel}")
                self.press(pixel)
        self.do("ok")

    def calibrate(self) -> None:
        """Touch each of the five crosses."""
        for _ in range(5):
            self.press(self.services.direct.on_glass(*self.screen.target()))

    def agree(self) -> None:
        """Say yes, if there is a question."""
        if self.where == "Dialog":
            self.do("right" if self.screen.mode == "row" else "ok")

    def new_game(self) -> None:
        """At the usual level. Any question is left unanswered."""
        self.menu("New game", LEVEL_NAMES[self.services.player.settings[LEVEL]] or "Any level")

    def open_course(self, course: int) -> None:
        """On the Tour's map, counted from 0."""
        if self._scheme == "touch":
            pixel = pointer.badge(self.app, course)
            if self.screen.chosen != course:
                self.press(pixel)
            self.press(pixel)
        else:
            self.pick(course)

    def deal(self, number: int) -> None:
        self.menu("New game", "Deal number")
        self.dial(*f"{number:06d}")
        self.agree()
