"""What every screen with a game on it has: the cards, a cursor, and a line of words."""

from golf_core.deals.schedule import HOLES
from golf_core.game.position import DRAW, MOVES, Game
from golf_core.progress.attempt import TOUR
from golf_core.progress.settings import ANIMATION, FOUR_COLOURS, LEVEL, OPEN_STOCK
from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import moved
from golf_firmware.table import spoken, tunes
from golf_firmware.table.animation import Animation
from golf_firmware.table.cursor import first_stop
from golf_firmware.table.hints import hint_words
from golf_firmware.table.tips import tip
from golf_firmware.table.view import TableView
from golf_firmware.ui.description import Description
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services

_SHOWN_RUN = 3  # cards. Each so many more earn a star.
_MOST_STARS = 4


class GameScreen(Screen):
    def __init__(self, services: Services, game: Game) -> None:
        super().__init__(services)
        self.game = game
        self.player = player = services.player
        attempt = player.attempt
        self.tells_par = attempt.may_tell_par(player.settings[LEVEL])
        if attempt.best is None:
            self._par = "-"
        else:
            self._par = str(attempt.par) if self.tells_par else "?"
        self.animation = Animation(services.clock)
        self._tip = None if player.taught else tip
        self._daily_sign = ""
        self._date: object = None  # the one that the sign is true for
        self.view: TableView

    def enter(self) -> None:
        four_colours = bool(self.player.settings[FOUR_COLOURS])
        self.view = TableView(self.layout, self.game, self._par, four_colours)
        self._date = None
        attempt = self.player.attempt
        if attempt.slot == TOUR:
            look = self.layout.spots(f"look-{attempt.occasion // HOLES}")
            self.felt = look.felt
            self.view.shade = look.shade
            self.ground = look.dusk + moved(look.hills, 0, self.layout.table.horizon, look.shade)
        self.moved()

    def cover(self) -> None:
        self.view = None  # type: ignore[assignment]  # `enter` makes another
        self.ground = b""

    def moved(self) -> None:
        """The position has changed."""
        game = self.game
        self.legal = legal = game.legal_moves()
        self.cursor = first_stop(game, legal) if legal else -1
        self.refused = False  # the card under the cursor has just been tried, and does not fit
        self._run = game.run()
        self.stop_animating()
        if legal:
            self.say("")
        else:
            self.say("No moves left" if game.cards_left else "Cleared!")

    def say(self, message: str, colour: int = theme.GOLD) -> None:
        """Show a message until the next press."""
        self.message = message
        self._colour = colour

    def point_at(self, move: str, *, by_caddie: bool) -> None:
        self.cursor = MOVES.find(move)
        self.say(hint_words(self.game, move, by_caddie=by_caddie))

    def show_move(self, place: int) -> None:
        """Animate and sound the move that has just been made from this place."""
        if self.player.settings[ANIMATION]:
            self.animation.fly_card(place, self._run)
            self.animating = True
        self.services.beep(tunes.tune_for_run(self._run) if self.game.cards_left else tunes.CLEARED)

    def stop_animating(self) -> None:
        self.animating = False
        self.animation.stop()

    def tick(self, now: int) -> bool:
        if not self.animating:
            return False
        self.animating = self.animation.advance(now)
        return True

    def live_sign(self) -> str:
        """What to show of whether the game can still be won."""
        return ""

    def early_items(self) -> list[bytes]:
        self.view.cards(self.game.heights, self.legal, self.cursor, self.refused)
        return self.view.items

    def items(self) -> list[bytes]:
        view, today = self.view, self.services.today
        if not self.animation.deal:
            self.early_items()
        self.animation.draw(view, self._run)
        date = (self.player.last_day, today.known)
        if date != self._date:
            self._date = date
            self._daily_sign = self.layout.table.daily[today.daily_waits()]
        view.signs(self.live_sign(), self._daily_sign)
        if self.message or not self._stock_is_open():
            view.message(*self._line())
        else:
            view.open_stock()
        return view.items

    def _stock_is_open(self) -> bool:
        return bool(self.player.settings[OPEN_STOCK] and self.game.heights[DRAW])

    def _line(self) -> tuple[str, int]:
        """The words under the columns, and their colour: a message, a tip or the run so far."""
        if self.message:
            return self.message, self._colour
        teach = None if self.animation.deal else self._tip
        if teach and (advice := teach(self.layout, self.game, self.legal)):
            return advice, theme.WHITE
        if self._run < _SHOWN_RUN:
            return "", theme.WHITE
        stars = theme.STAR * min(self._run // _SHOWN_RUN - 1, _MOST_STARS)
        return f"{stars} Run of {self._run} {stars}", theme.GOLD if stars else theme.PALE

    def describe(self) -> Description:
        live_sign = self.live_sign()
        daily_sign = "" if live_sign and self.layout.table.one_sign else self._daily_sign
        par = {"-": "This deal has no par", "?": "Par is hidden"}.get(self._par)
        lines = [par or "Par is " + self._par, daily_sign, live_sign]
        if self.message or not self._stock_is_open():
            lines.append(self._line()[0])
        if self._stock_is_open():
            lines.append(spoken.open_stock(self.game))
        lines += spoken.position(self.game, self.legal, self.cursor)
        return Description(lines, spoken.columns(self.game), self.message)
