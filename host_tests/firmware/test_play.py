import numpy as np
import pytest

from golf_core.deals import deal_table
from golf_firmware.gfx import theme
from support.boards import every_kind
from support.reference import DEAL_2_WIN, RULE_NAMES, winning_line
from support.shapes_on_screen import plain_painting


def count(picture, colour):
    return int((picture == colour).all(axis=-1).sum())


@every_kind
@pytest.mark.parametrize("rules", RULE_NAMES)
def test_a_table_deal_is_won_by_buttons_and_the_pixels_show_it(power_on, board, rules):
    rig = power_on(board, rules=rules)
    layout, line = rig.services.layout, winning_line(rig.game)

    def table_area():
        spots = layout.table
        return rig.sim.picture()[
            layout.top : spots.card[1] + 5 * spots.step[1], : 7 * spots.step[0]
        ]

    red = (214, 8, 24)
    assert count(table_area(), red) > 500
    rig.play(line)
    assert rig.where == "Result" and rig.game.score() <= 0
    assert rig.says(f"to spare You {rig.game.score()}") and rig.says(f"#{rig.game.deal}")
    assert np.array_equal(rig.sim.panel.visible(rig.sim.panel.ram), plain_painting(rig.app))
    rig.do("menu", "back")
    assert rig.where == "Table" and count(table_area(), red) == count(table_area(), (255,) * 3) == 0


def test_the_result_gives_all_that_a_friend_needs(power_on):
    rig = power_on(deal=2)
    rig.play("d")
    rig.do("undo", "hint", "hint")
    rig.play(DEAL_2_WIN)
    for fact in (
        "#2",
        "Standard",
        "Par 2",
        "Best -5",
        "7 under par",
        "1 hint, 1 undo",
        "With help",
    ):
        assert rig.says(fact)


@every_kind
def test_the_last_stock_card_can_be_drawn_played_on_and_undone(power_on, board):
    rig = power_on(board, deal=2)
    rig.play("d" * 16)
    rig.play("d")
    assert rig.says("The stock is empty") and rig.game.moves == "d" * 16
    rig.play(rig.game.legal_moves()[0])
    rig.play_out()
    assert rig.where == "Result" and rig.game.score() < 35
    rig.do(*["undo"] * (len(rig.game.moves) - 15))
    assert (rig.where, len(rig.game.stock)) == ("Table", 1)


def test_a_clear_with_no_stock_left_is_a_win_that_scores_0(power_on):
    rig = power_on(deal=2, rules="dead-king")
    rig.follow_hints()
    assert (
        rig.says("Cleared, none to spare You 0")
        and rig.game.stock == ()
        and rig.tally(3).clears == 1
    )


def test_undoing_everything_restores_the_opening_score_run_and_picture(power_on):
    rig = power_on(deal=2)
    rig.player.taught = True  # so that no tip takes the line
    rig.services.flow.home()
    rig.app.draw()
    opening = rig.sim.picture()
    rig.play("3d2d6441")
    assert rig.says("Run of 4") and rig.says("29")
    rig.do(*["undo"] * 8)
    assert (rig.game.score(), rig.game.run()) == (35, 0)
    assert np.array_equal(rig.sim.picture(), opening)
    rig.do("undo")
    assert rig.says("Nothing to undo")


def test_redo_is_in_the_menu(power_on):
    rig = power_on(deal=2)
    rig.play("3d2")
    rig.do("undo", "undo")
    rig.menu("This game", "Redo", "Redo")
    assert (rig.where, rig.game.moves) == ("Table", "3d2")


def test_the_cursor_visits_the_cards_that_fit_and_the_stock(power_on):
    rig = power_on(deal=2)
    stops = []
    for _ in range(4):
        stops.append(rig.screen.cursor)
        rig.do("right")
    assert stops == [2, 4, 7, 2]
    rig.do("stock", "ok")
    assert rig.game.moves == "d"


@pytest.mark.parametrize(
    ("rules", "draws", "why"),
    [
        ("standard", 0, "Needs an Ace or a 3"),
        ("standard", 11, "Needs a Queen"),
        ("dead-king", 11, "Nothing goes on a King"),
    ],
)
def test_a_refused_move_says_why(power_on, rules, draws, why):
    rig = power_on("waveshare-1.14", deal=2, rules=rules)
    rig.change("Cursor")
    rig.play("d" * draws + "1")
    assert rig.says(why) and theme.CROSS in rig.texts() and rig.game.moves == "d" * draws


def test_a_par_that_gives_away_a_lost_deal_waits_for_the_result(power_on):
    assert power_on(deal=2, rules="dead-king").says("Par ?")  # an expert deal looks the same
    rig = power_on(deal=1)
    assert rig.says("Par ?")
    rig.play_out()
    assert rig.says("Par - Best 6")


@every_kind
def test_a_typed_deal_is_dealt_as_it_is(power_on, board):
    rig = power_on(board)
    rig.menu("New game", "Deal number")
    rig.dial(*"000000")
    assert rig.says("From 1 to 999999")
    rig.dial(*"908172")
    assert rig.game.deal == 908172 and rig.says("#908172")


def test_a_card_flies_and_a_press_in_its_flight_acts_at_once(power_on):
    rig = power_on(deal=2, animation=True)
    rig.sim.set_button("a", closed=True)
    frames = set()
    for _ in range(4):
        rig.sim.run(20)
        frames.add(rig.sim.picture().tobytes())
    assert len(frames) == 4 and rig.screen.animating
    rig.sim.set_button("b", closed=True)
    rig.sim.step()
    assert rig.game.moves == "3d"


def test_tapping_on_past_the_last_move_does_not_leave_a_loss(power_on):
    rig = power_on(deal=1)
    for _ in range(70):
        rig.sim.press("a", 150)
    assert (rig.where, rig.game.deal, rig.tally().games) == ("Result", 1, 1)
    rig.sim.settle()
    rig.do("ok")
    assert rig.game.deal != 1 and rig.tally().games == 1


def test_four_buttons_say_draw_on_the_stock(power_on):
    rig = power_on("display-pack", deal=2)
    rig.aim(7)
    assert "Draw" in rig.texts() and "Play" not in rig.texts()


@pytest.mark.parametrize("choice", [("New game", "Easy"), ("This game", "Restart")], ids=str)
def test_discarding_progress_asks_first(power_on, choice):
    rig = power_on(deal=2)
    rig.play("3")
    rig.menu(*choice)
    assert rig.where == "Dialog"
    rig.leave()
    assert (rig.game.deal, rig.game.moves) == (2, "3")
    rig.menu(*choice)
    rig.do("ok")
    assert rig.game.moves == "" and rig.tally().games == ("New game" in choice)


def test_a_change_of_rules_applies_from_the_next_deal(power_on):
    rig = power_on(deal=2)
    rig.change("Kings with Aces")
    assert rig.game.rules == "standard"
    rig.new_game()
    assert rig.game.rules == "relaxed"
    rig.change("Kings with Aces")
    assert rig.player.rule_set.name == "standard"


def test_new_games_follow_the_difficulty_and_show_it(power_on):
    rig = power_on()
    for level in (deal_table.EASY, deal_table.MEDIUM, deal_table.HARD, deal_table.EXPERT):
        rig.new_game()
        best, par, found = deal_table.look_up(rig.game.deal, rig.game.rule_set)
        assert found == level and best <= 0 and rig.says(deal_table.LEVEL_NAMES[level])
        assert rig.says(f"Par {par}")
        rig.change("Level")


def test_four_colours_and_the_open_stock_show_and_the_stock_counts_as_help(power_on):
    rig = power_on(deal=2)
    blue = (8, 73, 222)
    assert count(rig.sim.picture(), blue) == 0
    rig.change("Four colours")
    assert count(rig.sim.picture(), blue) > 200 and not rig.player.attempt.helped
    rig.change("Open stock")
    assert any(text.startswith(bytes((2, 9, 8, 1, 2, 0, 6)).decode()) for text in rig.texts())
    assert rig.player.attempt.helped


@every_kind
def test_every_help_page_can_be_read(power_on, board):
    rig = power_on(board)
    rig.menu("How to play")
    words = []
    for topic, _, _ in rig.screen.rows:
        rig.choose(topic)
        while rig.where == "Pages":
            words += rig.texts()
            rig.do("ok")
    text = " ".join(words)
    assert "only way to win." in text and ("Top left" in text) == (
        rig.services.controls.scheme == "corners"
    )
