"""A table that cannot be cleared: the last choice that had a win, and the way back."""

from golf_core.advice.look_back import LookBack
from golf_core.deals.deal_table import EXPERT
from golf_core.game.position import DRAW, MOVES, replay
from golf_core.progress.settings import FOUR_COLOURS
from golf_firmware.gfx import theme
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.table.card_faces import CardFaces
from golf_firmware.text.card_names import the_card
from golf_firmware.text.score_words import counted
from golf_firmware.ui.description import Description
from golf_firmware.ui.flow import Guide
from golf_firmware.ui.paragraph import paragraph
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services

_WAITING = "Looking back..."


class LostScreen(Screen):
    name = "Lost"
    title = "Cannot be cleared"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._game = services.player.attempt.game
        self._look = LookBack()
        self._spots = self.layout.spots("lost")
        # How many moves had been made when there was last a win, once the screen shows it.
        # It is -1 if there never was one.
        self._safe: int | None = None

    def enter(self) -> None:
        if self._safe is None:
            coach = self.services.coach
            is_expert = self.services.player.attempt.level == EXPERT
            coach.run(self._look.work(coach.search(), self._game, is_expert))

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

    def key(self, name: str) -> Action:
        if name == "y":
            return "ok"
        return "back" if name == "n" else super().key(name)

    def key_for(self, action: Action) -> str:
        if len(self.prompts()) > 1:
            return "y" if action == "ok" else "n"
        return super().key_for(action)

    def act(self, action: Action) -> None:
        safe = self._safe
        if action == "ok" and safe is not None and safe >= 0:
            self.services.flow.go_back(safe, Guide(self._game.moves[safe], self._look.plain))
        elif action in ("back", "ok") or safe is None:
            self.nav.close()

    def _look_at(self, safe: int) -> tuple[str, str, int, int | None, str]:
        """The verdict, a verb, the card that was moved, the card that it covered, and the offer."""
        game = self._game
        before = replay(game.deal, game.rules, game.moves[:safe])
        place = MOVES.find(game.moves[safe])
        return (
            f"Move {safe + 1} had a win",
            "You drew" if place == DRAW else "You put",
            before.top(place),
            before.pile,
            f"Go back {counted(len(game.moves) - safe, 'move')}?",
        )

    def items(self) -> list[bytes]:
        layout, spots = self.layout, self._spots
        if self._safe is None:
            return [layout.label(spots.waiting, _WAITING, theme.GOLD)]
        if self._safe < 0:
            return paragraph(layout, layout.lines("never-winnable"))
        verdict, verb, card, pile, offer = self._look_at(self._safe)
        faces = CardFaces(layout, bool(self.services.player.settings[FOUR_COLOURS]))
        items = [
            layout.label(spots.verdict, verdict, theme.GOLD),
            layout.label(spots.verb, verb, theme.WHITE),
            faces.large(card, *spots.card),
            layout.label(spots.offer, offer, theme.WHITE),
        ]
        if pile is not None:
            items.append(layout.label(spots.on, "on", theme.WHITE))
            items.append(faces.large(pile, *spots.pile))
        return items

    def describe(self) -> Description:
        if self._safe is None:
            return Description([_WAITING])
        if self._safe < 0:
            return Description([" ".join(self.layout.lines("never-winnable"))])
        verdict, verb, card, pile, offer = self._look_at(self._safe)
        onto = "" if pile is None else " on " + the_card(pile)
        return Description([verdict, f"{verb} {the_card(card)}{onto}", offer])
