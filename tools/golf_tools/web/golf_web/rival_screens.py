"""The table and the result of a deal that has a rival, and the rival's game to watch.

Only a browser can open a link, so a board has none of this.
"""

from golf_core.game.cards import TABLE_CARDS
from golf_core.game.position import MOVES, Game
from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import CENTRE, box, is_inside
from golf_firmware.input.actions import Action
from golf_firmware.screens.dialog import DialogScreen
from golf_firmware.screens.result import ResultScreen
from golf_firmware.screens.table import TableScreen
from golf_firmware.table.playback import Playback
from golf_firmware.text import words
from golf_firmware.text.result_words import ResultWords
from golf_firmware.ui.description import Description, Pressable
from golf_firmware.ui.flow import Guide
from golf_firmware.ui.navigator import Navigator
from golf_firmware.ui.services import Services
from golf_firmware.ui.stand_in import StandIn

from .rivals import Rival, Rivals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_INK = theme.YOURS  # of the rival's count and ball
_BALL = 8


class RivalNavigator(Navigator):
    """It opens this module's table and result in place of the usual ones, if there is a rival."""

    def __init__(self, services: Services, rivals: Rivals, reply: "Callable[[], None]") -> None:
        super().__init__(services)
        self._rivals = rivals
        self._reply = reply

    def open(self, kind: "Any", *arguments: "Any", **options: "Any") -> None:
        rival = None
        if kind is TableScreen or kind is ResultScreen:
            game = self._services.player.attempt.game
            rival = self._rivals.of(game.deal, game.rules)
        if not rival:
            super().open(kind, *arguments, **options)
        elif kind is TableScreen:
            super().open(RivalTable, rival, *arguments, **options)
        else:
            super().open(RivalResult, rival, self._reply, *arguments, **options)


class RivalTable(TableScreen):
    def __init__(self, services: Services, rival: Rival, guide: Guide | None = None) -> None:
        super().__init__(services, guide)
        aid = " (helped)" if rival.helped else ""
        self.title = words.dotted(f"To beat: {rival.score}{aid}", self.title)
        self._rival = rival
        self._count_spot = self.layout.spots("rival").count

    def heading(self) -> tuple[str, int]:
        return self.title, _INK

    def moved(self) -> None:
        """The rival is seen only as of the last draw, so their next run stays a secret."""
        super().moved()
        draws = self.game.moves.count("d")
        self._count, ball = f"Rival scored {self._rival.score}", b""
        if draws and self.legal:
            left = self._rival.left_at(draws)
            self._count = f"Rival had {left} left" if left else "Rival had cleared"
            cup, y, length = self.layout.table.shot
            x = cup - left * length // TABLE_CARDS
            ball = box(x - _BALL // 2, y + 2, _BALL, _BALL, _INK, _BALL // 2)
        self._rival_item = self.layout.label(self._count_spot, self._count, _INK) + ball

    def items(self) -> list[bytes]:
        return super().items() + [self._rival_item]

    def early_items(self) -> list[bytes]:
        return super().early_items() + [self._rival_item]

    def describe(self) -> Description:
        return super().describe().adding(self._count)


class RivalResult(ResultScreen):
    def __init__(
        self,
        services: Services,
        rival: Rival,
        reply: "Callable[[], None]",
        stand_in: StandIn,
        just_finished: bool = False,
    ) -> None:
        super().__init__(services, stand_in, just_finished)
        self._rival = rival
        self._reply = reply
        spots = self.layout.spots("rival")
        self._buttons: list[tuple[Action, str, list[int]]] = [
            ("watch", "Watch rival", spots.watch),
            ("reply", "Reply", spots.reply),
        ]
        self._buttons_item = b"".join([self._draw_button(*button[1:]) for button in self._buttons])

    def _draw_button(self, label: str, place: list[int]) -> bytes:
        x, y, width, height = place
        font = self.layout.body
        text = font.text(x + width // 2, y + (height - font.cap) // 2, label, theme.WHITE, CENTRE)
        return box(x, y, width, height, theme.BAR, 6) + text

    def result_words(self) -> ResultWords:
        told = super().result_words()
        remark = "rival had help" if self._rival.helped else ""
        if self.services.player.attempt.game.score() != told.score:
            remark = "earlier score"
        told.verdict = words.dotted(self._rival.verdict(told.score), remark)
        you, par, _ = told.numbers
        told.numbers = [you, ("Rival", str(self._rival.score)), par]
        return told

    def items(self) -> list[bytes]:
        return super().items() + [self._buttons_item]

    def pressables(self) -> list[Pressable]:
        return [
            Pressable(label, place, key=self.key_for(action))
            for action, label, place in self._buttons
        ]

    def tap(self, x: int, y: int) -> Action:
        for action, _, place in self._buttons:
            if is_inside(x, y, place):
                return action
        return super().tap(x, y)

    def key(self, name: str) -> Action:
        if name == "w":
            return "watch"
        return "reply" if name == "r" else super().key(name)

    def act(self, action: Action) -> None:
        if action == "watch":
            self.nav.open(DialogScreen, "Watch your rival?", "spoil", self._watch)
        elif action == "reply":
            self._reply()
        else:
            super().act(action)

    def _watch(self) -> None:
        self.nav.swap(WatchScreen, self._rival)


class WatchScreen(Playback):
    name = "Watch"
    title = words.dotted("Your rival's game", "counts as help")

    def __init__(self, services: Services, rival: Rival) -> None:
        super().__init__(services, Game(rival.game.deal, rival.game.rules))
        self._moves = rival.game.moves

    def moved(self) -> None:
        super().moved()
        if not self.legal:
            self.say(f"Your rival scored {self.game.score()}")

    def point_out(self, move: str) -> None:
        self.cursor = place = MOVES.find(move)
        card = words.card_word(self.game.top(place))
        self.say("Your rival draws" if move == "d" else "Your rival plays the " + card)

    def proceed(self, now: int) -> bool:
        return self.go_on(self._moves[len(self.game.moves)], now)
