"""A table that cannot be cleared: the move that lost it, and the way back."""

from golf_core.game import DRAW, MOVES, replay
from golf_core.settings import FOUR_COLOURS
from golf_firmware import theme, words
from golf_firmware.cards import Deck
from golf_firmware.screens import Prompts, Screen
from golf_firmware.screens.dialog import paragraph
from golf_firmware.shapes import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_firmware.app import App


class Lost(Screen):
    title = "Cannot be cleared"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        app.coach.look_back()
        self._sound = app.coach.sound_moves()  # how many moves kept the win

    def _can_go_back(self) -> bool:
        return self._sound is not None and self._sound >= 0

    def busy(self) -> bool:
        return self._sound is None

    def tick(self, now: int) -> bool:
        if self._sound is not None:
            return False
        self._sound = self.app.coach.sound_moves()
        return self._sound is not None

    def prompts(self) -> Prompts:
        if self._can_go_back():
            return (("ok", "Go back"), ("back", "Stay here"))
        return (("back", "Back"),)

    def items(self) -> list[bytes]:
        layout, game, sound = self.layout, self.app.player.attempt.game, self._sound
        middle, centre = layout.width // 2, (layout.top + layout.bottom) // 2
        if sound is None:
            return [layout.body.text(middle, centre - 6, "Looking back...", theme.GOLD, CENTRE)]
        if sound < 0:
            return paragraph(layout, layout.lines("never-winnable"))
        before = replay(game.deal, game.rules, game.moves[:sound])
        place = MOVES.find(game.moves[sound])
        deck = Deck(layout, bool(self.app.player.settings[FOUR_COLOURS]))
        width, height = layout.pile[2:]
        top = centre - height // 2 - 2
        gap = 8 if layout.short else 16
        verb = "Drawing" if place == DRAW else "Playing"
        back = len(game.moves) - sound
        items = [
            layout.body.text(
                middle, top - gap - layout.body.cap, f"Move {sound + 1} lost it", theme.GOLD, CENTRE
            ),
            layout.body.text(middle - 32 - 35, centre - 8, verb, theme.WHITE, CENTRE),
            deck.large(before.top(place), middle - 22, top),
            layout.body.text(
                middle,
                top + height + gap,
                f"Go back {back} move{'s' if back > 1 else ''}?",
                theme.WHITE,
                CENTRE,
            ),
        ]
        if before.pile is not None:
            items.append(
                layout.body.text(middle + width - 5, centre - 8, "on", theme.WHITE, CENTRE)
            )
            items.append(deck.large(before.pile, middle + width + 12, top))
        return items

    def act(self, action: str) -> None:
        sound = self._sound
        if action == "ok" and sound is not None and sound >= 0:
            player = self.app.player
            game = player.attempt.game
            place = MOVES.find(game.moves[sound])
            player.go_back(len(game.moves) - sound)
            culprit = "Drawing" if place == DRAW else "The " + words.card(game.top(place))
            table = self.app.home()
            table.say(culprit + " loses here", theme.WARNING)
            table.avoid(place)
        elif action == "back" or sound is None or action == "ok":
            self.app.pop()
