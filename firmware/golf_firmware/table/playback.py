"""A game that plays itself, which the player can pause or step through. Watching it is help."""

from golf_core.game.position import MOVES, Game
from golf_firmware.input.actions import Action, Mode, Prompts
from golf_firmware.table import spoken
from golf_firmware.table.game_screen import GameScreen
from golf_firmware.ui.description import Description
from golf_firmware.ui.services import Services

_BEAT_MS = 650  # for which it points at each move before making it


class Playback(GameScreen):
    mode: Mode = "row"

    def __init__(self, services: Services, game: Game) -> None:
        services.player.note_help()
        super().__init__(services, game)
        self.play_at: int | None = None  # once the next move has been pointed out
        self._paused = self._stepping = False

    def proceed(self, now: int) -> bool:
        """Call `go_on`, once the next move is known. True if the picture has changed."""
        raise NotImplementedError

    def point_out(self, move: str) -> None:
        raise NotImplementedError

    def moved(self) -> None:
        super().moved()
        self.play_at = None

    def prompts(self) -> Prompts:
        first = "Go on" if self._paused else "Pause"
        return (("ok", first), ("back", "Back"), ("right", "Step"), ("left", "Undo"))

    def busy(self) -> bool:
        return self.animating or self._stepping or (bool(self.legal) and self.play_at is None)

    def tick(self, now: int) -> bool:
        changed = super().tick(now)
        if self.animating or not self.legal:
            return changed
        return self.proceed(now) or changed

    def go_on(self, move: str, now: int) -> bool:
        """Point out the next move, or make it if its time has come. False if it did neither."""
        clock = self.services.clock
        if self.play_at is None:
            self.play_at = clock.ticks_add(now, _BEAT_MS)
            self.point_out(move)
            return True
        if not self._stepping and (self._paused or clock.ticks_diff(now, self.play_at) < 0):
            return False
        self._stepping = False
        self.services.power.keep_awake()
        self.game.play(move)
        self.moved()
        self.show_move(MOVES.find(move))
        return True

    def describe(self) -> Description:
        """Only the move is spoken, since the next comes too soon for more."""
        game = self.game
        details = spoken.position(game, self.legal, self.cursor) + spoken.columns(game)
        return Description([self.message], details)

    def tap(self, x: int, y: int) -> Action:
        return "ok"

    def key(self, name: str) -> Action:
        return "left" if name == "u" else super().key(name)

    def act(self, action: Action) -> None:
        self.stop_animating()
        self._stepping = False
        if action == "back":
            self.services.flow.home()
        elif action == "ok":
            self._paused = not self._paused
        elif action == "right":
            self._paused = True
            self._stepping = bool(self.legal)
        elif action == "left":
            self._paused = True
            self.game.undo()
            self.moved()
