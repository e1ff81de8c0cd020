"""Going from one game to another. Whatever would give up progress asks first."""

from golf_core.records import DAILY, FREE, HOLE
from golf_core.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf_firmware.app import App


def _ask_if(risk: object, app: "App", question: str, text: str, then: "Callable[[], None]") -> None:
    if risk:
        from golf_firmware.screens.dialog import Dialog

        app.push(Dialog(app, question, text, then))
    else:
        then()


def _deal(app: "App", slot: int, deal: "Callable[[], None]") -> None:
    def go() -> None:
        deal()
        app.home()

    player = app.player
    old = player.slots[slot]
    if slot == HOLE:
        risk = old and (old.moved or old.tag)
        _ask_if(risk, app, "Leave this round?", "leave-round", go)
    else:
        question = f"Leave #{old.game.deal}?" if old else ""
        text = "leave-daily" if slot == DAILY else "leave-game"
        _ask_if(old and old.in_progress(), app, question, text, go)


def resume(app: "App", slot: int) -> None:
    app.player.switch(slot)
    app.home()


def new_game(app: "App") -> None:
    _deal(app, FREE, lambda: app.player.deal_any(app.random()))


def numbered(app: "App", number: int, rules: Rules) -> None:
    _deal(app, FREE, lambda: app.player.deal(number, rules))


def daily(app: "App", day: int, rules: Rules) -> None:
    player = app.player
    old = player.slots[DAILY]
    if old and old.tag == day and old.game.rule_set is rules and old.game.cards_left:
        resume(app, DAILY)
    else:
        _deal(app, DAILY, lambda: player.deal_daily(day, rules))


def new_round(app: "App", number: int) -> None:
    _deal(app, HOLE, lambda: app.player.start_round(number))


def _fall_back(app: "App") -> None:
    """After a daily or a hole, put the latest game that is still open on the table."""
    player = app.player
    free, hole = player.slots[FREE], player.slots[HOLE]
    assert free
    if hole and not (free.in_progress() and free.serial > hole.serial):
        player.switch(HOLE)
    elif not free.game.cards_left:
        player.deal_any(app.random())
    app.home(False)


def end_hole(app: "App") -> None:
    def go() -> None:
        from golf_firmware.screens.rounds import Scorecard

        app.player.finish_hole()
        _fall_back(app)
        app.push(Scorecard(app))

    hole = app.player.attempt
    _ask_if(
        hole.cleared is None and hole.game.legal_moves(), app, "End this hole?", "leave-hole", go
    )


def carry_on(app: "App") -> None:
    """From a finished game to whatever comes after it."""
    player = app.player
    if player.active == HOLE:
        end_hole(app)
    elif player.active == DAILY:
        from golf_firmware.screens.calendar import Calendar

        day, rules = player.attempt.tag, player.attempt.game.rule_set
        player.leave(DAILY)
        _fall_back(app)
        today = app.today.day()
        app.push(
            Calendar(app, max(day, player.last_day or 0) if today is None else today, day, rules)
        )
    else:
        new_game(app)
