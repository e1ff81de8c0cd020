"""A table that cannot be cleared: the last choice that had a win, and the way back."""

from golf_core.advice.coach import Coach
from golf_core.advice.look_back import LookBack
from golf_core.deals.deal_table import EXPERT
from golf_core.game.position import DRAW, MOVES, replay
from golf_core.progress.player import Player
from golf_core.progress.settings import FOUR_COLOURS
from golf_firmware.gfx import theme
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.table.card_faces import CardFaces
from golf_firmware.ui.paragraph import paragraph
from golf_firmware.ui.screen import Nav, Screen


class LostScreen(Screen):
    needs = ("player", "coach")
    title = "Cannot be cleared"

    def __init__(self, nav: Nav, player: Player, coach: Coach) -> None:
        super().__init__(nav)
        self._player, self._coach, self._look = player, coach, LookBack()
        self._spots = self.layout.spots("lost")
        self._safe: int | None = None  # as it is on the screen
        attempt = player.attempt
        coach.run(self._look.work(coach.search(), attempt.game, attempt.level == EXPERT))

    def busy(self) -> bool:
        return self._safe is None

    def tick(self, now: int) -> bool:
        if self._safe is not None:
            return False
        self._safe = self._look.safe
        return self._safe is not None

    def prompts(self) -> Prompts:
        if self._safe is not None and self._safe >= 0:
            return (("ok", "Go back"), ("back", "Stay here"))
        return (("back", "Back"),)

    def items(self) -> list[bytes]:
        layout, spots, safe = self.layout, self._spots, self._safe
        if safe is None:
            return [layout.label(spots.waiting, "Looking back...", theme.GOLD)]
        if safe < 0:
            return paragraph(layout, layout.lines("never-winnable"))
        game = self._player.attempt.game
        before = replay(game.deal, game.rules, game.moves[:safe])
        place = MOVES.find(game.moves[safe])
        faces = CardFaces(layout, bool(self._player.settings[FOUR_COLOURS]))
        back = len(game.moves) - safe
        items = [
            layout.label(spots.verdict, f"Move {safe + 1} had a win", theme.GOLD),
            layout.label(spots.verb, "You drew" if place == DRAW else "You put", theme.WHITE),
            faces.large(before.top(place), *spots.card),
            layout.label(spots.offer, f"Go back {back} move{'s' * (back > 1)}?", theme.WHITE),
        ]
        if before.pile is not None:
            items.append(layout.label(spots.on, "on", theme.WHITE))
            items.append(faces.large(before.pile, *spots.pile))
        return items

    def act(self, action: Action) -> None:
        safe = self._safe
        if action == "ok" and safe is not None and safe >= 0:
            game, win = self._player.attempt.game, self._look.plain
            self._player.go_back(len(game.moves) - safe)
            self._coach.keep_to(game, win)
            self.nav.switch("table", (game.history[safe], bool(win)))
        elif action in ("back", "ok") or safe is None:
            self.nav.close()
