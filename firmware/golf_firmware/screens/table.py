"""The table: the cursor, moves, undo and hints."""

from golf_core.game import DRAW, MOVES
from golf_core.player import Attempt
from golf_core.records import DAILY, HOLE
from golf_core.rules import NO_RANK
from golf_core.settings import ANIMATION, EVERY_COLUMN, FOUR_COLOURS, LEVEL, LIVE_SIGN, OPEN_STOCK
from golf_core.table import EXPERT, LEVEL_NAMES, PLAIN
from golf_core.viper import const
from golf_firmware import sound, theme, words
from golf_firmware.screens import Prompts, Screen
from golf_firmware.table_view import TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_firmware.app import App

_FLIGHT_MS = const(130)
_LAST_LOOK_MS = const(800)  # at a finished table, before its result
_POINTER = theme.ARROWS["up"]
_MORE = (("undo", "Undo"), ("hint", "Hint"), ("menu", "Menu"))
_PLAYING = (("ok", "Play"), ("draw", "Draw")) + _MORE


def occasion(attempt: Attempt) -> str:
    if attempt.slot == HOLE:
        return f"Hole {attempt.tag + 1}"
    return words.day(attempt.tag) if attempt.slot == DAILY else ""


class Table(Screen):
    mode = "table"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.player = app.player
        self.attempt = attempt = app.player.attempt
        self.game = game = attempt.game
        self._occasion = occasion(attempt)
        # An unwinnable deal's par would give it away, and so would a par missing only there:
        # expert deals keep theirs back too, unless the player has asked for them.
        told = attempt.level in PLAIN or attempt.level == EXPERT == app.player.settings[LEVEL]
        self._par = "-" if attempt.par is None else str(attempt.par) if told else "?"
        self._about = words.dotted(game.rule_set.title, LEVEL_NAMES[attempt.level] if told else "")
        self.title = words.dotted(self._occasion, f"#{game.deal}")
        self._flight: tuple[tuple[int, int], int | None] | None = None  # from where; the card under
        self._moved_at = self._now = 0
        self._ending = False
        self._hinted = ""  # the position whose hint has been counted
        self.resume()

    def cover(self) -> None:
        self.view.items.clear()

    def resume(self) -> None:
        four_colours = bool(self.player.settings[FOUR_COLOURS])
        self.view = TableView(self.layout, self.game, self._par, four_colours)
        self.moved()

    def moved(self) -> None:
        """The position has changed. Land on the tallest column that fits, or else the stock."""
        game, settings = self.game, self.player.settings
        self.legal = game.legal_moves()
        heights, cursor = game.heights, DRAW
        for move in self.legal:
            place = MOVES.find(move)
            if place != DRAW and (cursor == DRAW or heights[place] > heights[cursor]):
                cursor = place
        self.cursor, self.mark = cursor if self.legal else -1, _POINTER
        self.thinking = self._ending = self.animating = False
        self._flight = None
        self._known = False
        self.say("" if self.legal else "No moves left" if game.cards_left else "Cleared!")
        self.app.coach.watch(game)
        if self.legal and (settings[OPEN_STOCK] or settings[LIVE_SIGN]) and not self.attempt.helped:
            self.player.note_help()

    def say(self, message: str, colour: int = theme.GOLD) -> None:
        """Show a message until the next press."""
        self._message, self._colour = message, colour

    def _status(self) -> tuple[str, int]:
        if self._message:
            return self._message, self._colour
        if self.player.settings[OPEN_STOCK] and self.game.heights[DRAW]:
            return self.view.stock_order(), theme.WHITE
        if self.layout.short:
            return words.dotted(self._occasion, self._about), theme.PALE
        return self._about, theme.PALE

    def heading(self) -> tuple[str, int]:
        return self._status() if self.layout.short else (self.title, theme.WHITE)

    def prompts(self) -> Prompts:
        if self.thinking:
            return (("ok", "Any button cancels" if not self.layout.short else "Cancel"),)
        if not self.legal:
            return (("ok", "Result"),) + _MORE
        if self.app.controls.scheme == "corners":
            return (("ok", "Draw" if self.cursor == DRAW else "Play"), ("right", "Next")) + _MORE
        return _PLAYING

    def items(self) -> list[bytes]:
        view, coach, pile = self.view, self.app.coach, self.game.pile
        view.cards(self.cursor, self.mark)
        if self._flight:
            flown = self.app.clock.ticks_diff(self._now, self._moved_at) + 16
            left = 256 - min(256, flown * 256 // (_FLIGHT_MS + 16))
            view.flight(pile, self._flight[0], 256 - (left * left >> 8))
            pile = self._flight[1]
        else:
            view.flight(None)
        view.pile(pile)
        sign = ""
        if self.player.settings[LIVE_SIGN] and self.legal:
            sign = "Winnable" if coach.move else theme.CROSS + " Lost"
            sign = sign if coach.known else "Thinking"
        view.facts(sign)
        if not self.layout.short:
            message, colour = self._status()
            view.message(message, colour, not self._message)
        return view.items

    def busy(self) -> bool:
        waiting = self.player.settings[LIVE_SIGN] and not self._known
        return self.animating or self.thinking or self._ending or bool(waiting)

    def tick(self, now: int) -> bool:
        self._now = now
        if self._flight or self._ending:
            since = self.app.clock.ticks_diff(now, self._moved_at)
            if self._flight:
                if since >= _FLIGHT_MS:
                    self.land()
                return True
            if since >= _LAST_LOOK_MS:
                self.show_result()
                return True
        if self._known or not self.app.coach.known:
            return False
        self._known = True
        if self.thinking:
            self._give_hint()
            return True
        return bool(self.player.settings[LIVE_SIGN])

    def land(self) -> None:
        self._flight, self.animating = None, False

    def act(self, action: str) -> None:
        self.land()
        if self.legal:
            self.say("")
        self.mark = _POINTER
        if self.thinking:
            self.thinking = False
        elif action == "menu":
            from golf_firmware.screens.menu import Menu

            self.app.push(Menu(self.app))
        elif action == "undo":
            self.undo()
        elif action == "hint":
            self._ask_hint()
        elif not self.legal:
            if action in ("ok", "draw"):
                self.show_result()
        elif action == "ok" or action == "draw":
            self._try(self.cursor if action == "ok" else DRAW)
        elif action == "stock":
            self.cursor = DRAW
        elif action == "left" or action == "right":
            self._move_cursor(1 if action == "right" else -1)

    def _move_cursor(self, way: int) -> None:
        every = self.player.settings[EVERY_COLUMN]
        place = self.cursor
        while True:
            place = (place + way) % (DRAW + 1)
            if place == DRAW or self.game.heights[place] and (every or MOVES[place] in self.legal):
                break
        if place == self.cursor:
            self.say("Nothing fits: draw")
        self.cursor = place

    def _try(self, place: int) -> None:
        if MOVES[place] in self.legal:
            self.play(place)
            return
        rules, rank = self.game.rule_set, (self.game.pile or 0) >> 2
        fits = [words.a_rank(r) for r in (rules.below[rank], rules.above[rank]) if r != NO_RANK]
        if place == DRAW:
            self.refuse("The stock is empty")
        else:
            self.refuse("Needs " + " or ".join(fits) if fits else "Nothing goes on a King")
        self.mark = theme.CROSS if place == self.cursor else _POINTER

    def refuse(self, why: str) -> None:
        self.say(why, theme.WARNING)
        self.app.beep(sound.REFUSED)

    def play(self, place: int) -> None:
        game, app = self.game, self.app
        under, height = game.pile, game.heights[place]
        self.player.play(MOVES[place])
        self.moved()
        self._moved_at = self._now = app.clock.ticks_ms()
        if self.player.settings[ANIMATION]:
            self._flight, self.animating = (self.view.spot(place, height), under), True
        if not self.legal:
            self._ending = True
            app.autosave.hurry()
        app.beep(sound.for_run(game.run()) if game.cards_left else sound.CLEARED)

    def undo(self) -> None:
        if self.game.moves:
            self.player.go_back(1)
            self.moved()
        else:
            self.refuse("Nothing to undo")

    def show_result(self) -> None:
        from golf_firmware.screens.result import Result

        self.app.push(Result(self.app, self, self._ending))
        self._ending = False

    def _ask_hint(self) -> None:
        coach = self.app.coach
        if not self.game.cards_left:
            return
        self._ending = False
        if not coach.known:
            coach.step()  # most answers take one or two slices, and need no "Thinking"
            coach.step()
        if coach.known:
            self._give_hint()
        else:
            self.thinking = True
            self.say("Thinking...")

    def _give_hint(self) -> None:
        self.thinking = False
        position = self.game.moves + "."
        self.player.note_help(position != self._hinted)
        self._hinted = position
        move = self.app.coach.move
        if move:
            self.point_at(move)
        else:
            self.show_lost()

    def point_at(self, move: str) -> None:
        self.cursor = MOVES.find(move)
        if move != "d":
            self.say("Play the " + words.card(self.game.top(self.cursor)))
        else:
            self.say("Nothing fits: draw" if self.legal == "d" else "Draw: every play loses")

    def avoid(self, place: int) -> None:
        """Take the cursor off a move that is known to lose."""
        if self.cursor == place:
            self.cursor = MOVES.find(self.legal.replace(MOVES[place], "")[0])

    def show_lost(self) -> None:
        from golf_firmware.screens.lost import Lost

        self.app.push(Lost(self.app))
