"""A card to show a friend: a QR code of a game, its score, and its deal's number and rules."""

from golf_core.progress.records import Result
from golf_firmware.gfx import theme
from golf_firmware.gfx.qr import MOST_QR_BYTES, QUIET_MODULES, qr_code
from golf_firmware.gfx.shapes import box
from golf_firmware.input.actions import Action
from golf_firmware.text.invitation import Invitation
from golf_firmware.text.words import dotted
from golf_firmware.ui.description import Description
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services

_BLACK = 0
_ROWS_IN_AN_ITEM = 2  # with fewer there would be too many items, and more would need a large block


class ChallengeScreen(Screen):
    name = title = "Challenge"

    def __init__(self, services: Services, recent: Result | None = None) -> None:
        """It is for a `recent` game, or else for the one on the table."""
        super().__init__(services)
        self._recent = recent
        self._invitation = invitation = Invitation(services.player, recent)
        self._spots = self.layout.spots("challenge")
        if self._spots.in_title:
            self.title = dotted(f"Deal {invitation.deal}", invitation.rule_set.title)
        self._words = self._draw_words()
        self._code: list[bytes] = []  # it takes a while, so the words go first

    def _draw_words(self) -> bytes:
        layout, spots, invitation = self.layout, self._spots, self._invitation
        item = b""
        if spots.code[1] < layout.top:  # the code needs the bars' room too
            _, sign = self.services.controls.sign_for(self.mode, "back") or (False, "")
            item += box(0, 0, layout.width, layout.height, theme.FELT)
            item += layout.label(spots.leave, sign + ": Back" if sign else "Back", theme.WHITE)
        if not spots.in_title:
            item += layout.label(spots.deal, f"Deal {invitation.deal}", theme.WHITE)
            item += layout.label(spots.rules, invitation.rule_set.title, theme.PALE)
        if invitation.result:
            item += layout.label(spots.name, spots.name_word, theme.PALE)
            item += layout.label(spots.value, str(invitation.result.score), theme.GOLD)
            item += layout.label(spots.aid, spots.aids[invitation.had_help()], theme.PALE)
        else:
            item += layout.label(spots.unscored, spots.unscored_words, theme.PALE)
        return item

    def _link(self) -> bytes:
        """Empty if there is no site, or if its address leaves no room for the game."""
        site = self.services.site
        link = (site + self._invitation.link()).encode() if site else b""
        return link if len(link) <= MOST_QR_BYTES else b""

    def _draw_code(self) -> list[bytes]:
        """As large as fits with a whole number of pixels to each module."""
        rows = qr_code(self._link() or self._invitation.line().encode())
        left, top, room = self._spots.code
        modules = len(rows) + 2 * QUIET_MODULES
        scale = room // modules
        side = modules * scale
        left += (room - side) // 2
        top += (room - side) // 2
        items = [box(left, top, side, side, theme.WHITE)]
        left += QUIET_MODULES * scale
        top += QUIET_MODULES * scale
        for number, row in enumerate(rows):
            if number % _ROWS_IN_AN_ITEM == 0:
                items.append(b"")
            items[-1] += _dark_runs(row, left, top + number * scale, scale)
        return items

    def items(self) -> list[bytes]:
        return [self._words] + self._code

    def busy(self) -> bool:
        return not self._code

    def tick(self, now: int) -> bool:
        if self._code:
            return False
        self._code = self._draw_code()
        return True

    def tap(self, x: int, y: int) -> Action:
        return "back"

    def recent_on_show(self) -> Result | None:
        return self._recent

    def describe(self) -> Description:
        code = "a link to this game" if self._link() else "this line"
        return Description([f"A QR code holds {code}", self._invitation.line()])


def _dark_runs(row: bytearray, x: int, y: int, scale: int) -> bytes:
    boxes = []
    for run in bytes(row).split(b"\0"):
        if run:
            boxes.append(box(x, y, len(run) * scale, scale, _BLACK))
        x += (len(run) + 1) * scale
    return b"".join(boxes)
