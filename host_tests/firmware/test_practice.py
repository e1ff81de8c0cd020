"""Practice, as the player meets it."""

import random

import pytest

from golf_core.deals.endings import ending
from golf_core.game.position import DRAW, MOVES
from golf_core.progress.settings import CADDIE, LIVE_SIGN, OPEN_STOCK
from golf_core.progress.ticks import tick_off
from golf_firmware.gfx import theme
from golf_firmware.text.practice_words import idea, why_wrong
from golf_firmware.text.words import RANK_WORDS
from golf_tools.sim import pointer
from support.boards import BOARDS, KINDS, every_layout_and_phone
from support.practice import can_clear, open_ending, open_theme, slip, start_of
from support.saves import newest, opened
from support.shapes_on_screen import shapes, small_cards
from support.wired import WIRED

SCHEMES = {name: BOARDS[name] for name in KINDS}
SCHEMES |= {kind: WIRED[kind] for kind in ("five", "keyboard", "touch")}
every_scheme = pytest.mark.parametrize("board", SCHEMES.values(), ids=SCHEMES)


def moves_made(rig, number):
    return rig.screen.game.moves.removeprefix(ending(number).moves)


def ticked(rig):
    """The numbers on the tiles that show a tick."""
    return [int(text[:-1]) for text in rig.texts() if text.endswith(theme.TICK)]


def shows_the_stock(rig, game):
    """The small cards end with the stock's ranks, in order."""
    ranks = [RANK_WORDS[card // 4] for card in game.stock]
    shown = small_cards(rig.app)
    return shown[len(shown) - len(ranks) :] == ranks


def tick_all_but(rig, numbers, left_out):
    for number in set(numbers) - {left_out}:
        tick_off(rig.player.records, number)


def test_every_ending_is_solved_by_buttons_and_is_still_ticked_after_a_restart(
    power_on, shapes_only
):
    rig = power_on()
    rig.menu("Practice")
    for first in range(1, 76, 15):
        rig.do("ok", "ok")  # the cursor is on the next theme, and its page comes first
        for number in range(first, first + 15):
            rig.do("ok")
            assert rig.says(f"Ending {number}") and rig.says("Clear the table")
            assert rig.screen.game.columns == start_of(number).columns
            rig.play(ending(number).solution)
            assert ticked(rig) == list(range(first, number + 1))
        assert rig.says("All 75 solved!" if number == 75 else "Theme finished!")
        rig.do("ok")
    rig.cut_power()
    rig.do("menu")
    assert rig.says("Practice 75/75")
    rig.choose("Practice")
    assert rig.texts().count("15/15") == 5


@every_scheme
def test_an_ending_is_lost_undone_and_solved_by_its_hints_with_any_controls(power_on, board):
    rig = power_on(board, animation=True)
    open_ending(rig, 23)
    rig.play(slip(23))
    assert rig.says("That loses")
    assert all(rig.button_for(action) for action, _ in rig.screen.prompts())
    (undo,) = [action for action, label in rig.screen.prompts() if label == "Undo"]
    rig.do(undo)
    assert moves_made(rig, 23) == slip(23)[:-1]
    while rig.where == "PracticeTable":
        rig.do("hint")
        if rig.where == "Lesson":
            rig.do("hint")
        rig.play(MOVES[rig.screen.cursor])
    assert rig.says("Ending 23 solved!") and ticked(rig) == [23]
    rig.do("ok")
    assert rig.screen.game.columns == start_of(24).columns
    rig.do("menu", "back", "back", "back")
    assert rig.where == "Table"


@pytest.mark.parametrize("number", range(1, 76, 6))
def test_play_stops_at_exactly_the_moves_that_lose(power_on, shapes_only, number):
    rig, rng = power_on(), random.Random(number)
    open_ending(rig, number)
    game = start_of(number)
    while game.cards_left:
        move = rng.choice(game.legal_moves())
        game.play(move)
        rig.play(move)
        assert (rig.where == "Lesson") != can_clear(game)
        if rig.where == "Lesson":
            assert rig.says(why_wrong(ending(number), game)[0]) and shows_the_stock(rig, game)
            game.undo()
            rig.do("undo")
    assert ticked(rig) == [number]


def test_the_cards_that_a_lesson_speaks_of_are_ringed(power_on):
    rig = power_on()
    open_ending(rig, 16)
    view = rig.screen.view
    rig.do("hint")
    _, cards = idea(ending(16))
    columns = [n for n, column in enumerate(view.game.columns) if set(column) & set(cards)]
    rings = [shape for shape in shapes(rig.app) if shape.colour == theme.RING]
    assert columns and {view.place_at(s.x + s.width // 2, s.y) for s in rings} == set(columns)


def test_quick_presses_neither_outrun_a_wrong_move_nor_dismiss_its_reason(power_on):
    rig = power_on(animation=True)
    open_ending(rig, 40)
    game = rig.screen.game
    for _ in range(20):  # taking whatever the cursor offers never clears an ending
        rig.sim.press("a")
        rig.sim.run(30)
    assert rig.where == "Lesson"
    start = start_of(40)
    for move in game.moves[len(start.moves) : -1]:
        start.play(move)
    assert can_clear(start)
    start.play(game.moves[-1])
    assert not can_clear(start)


@pytest.mark.parametrize("button", ["a", "b"])
def test_a_second_press_on_leaving_a_lesson_makes_no_move(power_on, button):
    rig = power_on()
    open_ending(rig, 1)
    rig.do("hint")
    for _ in range(2):
        rig.sim.press(button)
        rig.sim.run(100)
    assert rig.where == "PracticeTable" and moves_made(rig, 1) == ""


def test_presses_that_run_on_after_a_clear_start_nothing(power_on):
    rig = power_on()
    open_ending(rig, 1)
    *moves, last = ending(1).solution
    rig.play(moves)
    rig.aim(MOVES.index(last))
    for _ in range(10):
        rig.sim.press("a")
        rig.sim.run(200)
    assert rig.says("Ending 1 solved!")


def test_the_first_hint_is_the_idea_and_the_next_is_a_move_that_clears(power_on):
    rig = power_on()
    rig.player.choose(CADDIE, 1)  # which cannot see the stock, and so is not asked
    open_ending(rig, 61)
    game = start_of(61)
    rig.do("hint")
    assert rig.says(idea(ending(61))[0]) and shows_the_stock(rig, game)
    rig.do("ok")
    assert moves_made(rig, 61) == ""
    rig.do("hint")
    game.play(MOVES[rig.screen.cursor])
    assert rig.says("Solver:") and can_clear(game)


def test_after_a_move_the_idea_is_shown_on_the_cards_that_it_is_true_of(power_on):
    rig = power_on()
    open_ending(rig, 10)
    at_the_start = rig.screen.describe().details
    first = ending(10).solution[0]
    rig.play(first)
    rig.do("hint")
    assert rig.says("At the start") and rig.screen.describe().details[-7:] == at_the_start
    rig.do("ok")
    assert moves_made(rig, 10) == first


def test_undo_never_goes_behind_the_start(power_on):
    rig = power_on()
    open_ending(rig, 5)
    rig.play(ending(5).solution[:2])
    rig.do("undo", "undo", "undo")
    assert rig.says("Nothing to undo") and rig.screen.game.moves == ending(5).moves


def test_the_stock_stays_face_up_while_a_message_shows(power_on):
    rig = power_on(WIRED["touch"])
    open_ending(rig, 50)
    game = start_of(50)
    misfit = next(n for n in range(DRAW) if game.heights[n] and MOVES[n] not in game.legal_moves())
    rig.press(pointer.place(rig.app, misfit))
    assert rig.says("Needs") and game.stock and shows_the_stock(rig, game)


def test_an_empty_stock_shows_no_card(power_on):
    rig = power_on()
    open_ending(rig, next(number for number in range(1, 76) if not start_of(number).stock))
    assert rig.where == "PracticeTable" and not small_cards(rig.app)


def test_an_ending_that_is_left_by_a_slip_carries_on_but_not_from_a_wrong_move(power_on):
    rig = power_on()
    moves = slip(12, right_moves=1)
    open_ending(rig, 12)
    rig.play(moves)
    rig.do("menu")
    assert rig.where == "Endings"
    rig.do("ok")
    assert moves_made(rig, 12) == moves[:-1]


def test_a_themes_page_comes_first_until_an_ending_is_solved_and_can_be_read_again(power_on):
    rig = power_on()
    rig.menu("Practice", "Hold a card back")
    page = rig.screen.describe().lines
    rig.do("back")
    assert rig.where == "Practice"
    rig.do("ok", "ok", "ok")
    rig.play(ending(61).solution)
    rig.do("back", "ok")
    assert rig.says("1 of 15 solved")
    rig.do("up", "ok")
    assert rig.screen.describe().lines == page


def test_the_cursor_rests_on_the_first_unsolved_theme_and_ending(power_on):
    rig = power_on()
    tick_all_but(rig, range(1, 25), 19)
    rig.menu("Practice")
    rig.do("ok", "ok")
    assert rig.says("Ending 19")
    rig.play(ending(19).solution)
    rig.do("ok")
    assert rig.says("Ending 25")


def test_solving_an_ending_again_leads_to_the_next_and_finishes_nothing(power_on):
    rig = power_on()
    tick_all_but(rig, range(1, 16), None)
    open_ending(rig, 3)
    rig.play(ending(3).solution)
    assert rig.says("Ending 3 solved!")
    rig.do("ok")
    assert rig.says("Ending 4")


@every_layout_and_phone
def test_the_fireworks_of_a_finished_theme_keep_to_the_panel(power_on, shapes_only, board):
    rig = power_on(board, animation=True)
    layout = rig.services.layout
    tick_all_but(rig, range(1, 16), 1)
    open_ending(rig, 1)
    for move in ending(1).solution:
        rig.sim.settle()
        rig.services.direct.post(move)
        rig.sim.run(50)
    bursts = set()
    for _ in range(70):
        rig.sim.run(50)
        if rig.where == "Endings":
            bursts |= {shape[:4] for shape in shapes(rig.app) if shape.colour == theme.RED}
    assert rig.says("Theme finished!") and len(bursts) >= 5
    assert all(x + w <= layout.width and y + h <= layout.height for x, y, w, h in bursts)


def test_the_stick_reaches_every_tile_and_the_button(power_on):
    rig = power_on()
    open_theme(rig, 0)
    places = []
    for action in ("down", "right", "down", "down", "down", "up", "up", "left", "up", "up", "up"):
        rig.do(action)
        places.append(rig.screen.chosen)
    assert places == [5, 6, 11, 15, 0, 15, 10, 9, 4, 15, 10]


def test_a_spell_of_practice_writes_nothing_but_its_tick(power_on):
    """The player's own game is the ending's deal, so that any help would mark it."""
    number = 31
    rig = power_on(deal=ending(number).deal, rules=ending(number).rules)
    rig.play("d")
    rig.menu("Round of nine", "New round")
    rig.play_out()
    rig.menu("New game", "Carry on")
    files, picture = rig.saved(), rig.sim.picture().copy()
    _, _, records = opened(newest(rig, "records"))

    open_ending(rig, number)
    rig.do("hint", "hint")
    rig.play(slip(number))
    rig.do("undo", "undo", "hint")
    assert rig.saved() == files
    rig.play(ending(number).solution[len(moves_made(rig, number)) :])
    rig.do("back", "back", "back")

    written = newest(rig, "records")
    assert [path for path, data in rig.saved().items() if data != files.get(path)] == [written]
    ticks = bytes((12, 0, 4, 0, 0, 0, 0b01000000))
    assert ticks not in records and b"".join(opened(written)[2].split(ticks)) == records
    assert len(opened(written)[2]) == len(records) + len(ticks)
    assert (rig.sim.picture() == picture).all()


def test_the_settings_that_are_help_mark_no_game_during_practice(power_on):
    rig = power_on()
    rig.menu("Practice")
    rig.player.choose(OPEN_STOCK, 1)
    rig.player.choose(LIVE_SIGN, 1)
    rig.do("ok", "ok", "ok")
    rig.play(ending(1).solution)
    assert not rig.player.attempt.helped and not rig.player.taught
