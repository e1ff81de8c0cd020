"""What the table and the result show, what moves, and the first minute."""

from itertools import combinations

import numpy as np
import pytest

from golf_core import Game
from golf_core.progress.attempt import DAILY, HOLE
from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Layout
from golf_firmware.table.tips import tip
from golf_firmware.text.headlines import HEADLINES, headline
from support.boards import (
    every_kind,
    every_kind_and_phone,
    every_layout_and_phone,
)
from support.reference import DEAL_2_WIN, RULE_NAMES
from support.shapes_on_screen import BOX, plain_painting, shapes

CHRISTMAS = (2026, 12, 25)


def film(rig, move=""):
    """The items of each picture, from a press of OK or a move until all is still."""
    frames, show = [], rig.app.scene.show
    rig.app.scene.show = lambda items: (frames.append(tuple(items)), show(items))
    rig.play(move) if move else rig.do("ok")
    rig.app.scene.show = show
    return frames


def mini_texts(rig):
    return [s for s in shapes(rig.app) if s.text and s.detail == rig.services.layout.mini._start]


@every_kind_and_phone
def test_cards_that_are_exposed_playable_or_under_the_cursor_differ_in_grey(power_on, board):
    rig = power_on(board, deal=2)  # 3 and 5 fit, and the cursor is on 3
    grey, spots = rig.sim.picture() @ (0.3, 0.59, 0.11), rig.services.layout.table
    (left, top, width, height), (across, down) = spots.card, spots.step

    def patch(column, y, rows):
        return grey[y : y + rows, left + column * across + 2 :][:, : width - 4]

    feet = [np.median(patch(column, top + 4 * down + height - 6, 5)) for column in (0, 4, 2)]
    assert all(abs(one - other) > 50 for one, other in combinations(feet, 2))
    assert patch(4, top + 4 * down + height - 6, 5).min() < 60  # the arrow on one that fits
    covered, exposed = (np.median(patch(0, top + n * down + 1, down - 1)) for n in (3, 4))
    assert exposed - covered > 40


@every_kind_and_phone
def test_the_pile_shows_its_last_cards_and_the_open_stock_is_a_row_of_cards(power_on, board):
    rig = power_on(board, deal=2)
    rig.play("3d2d6")  # 2, A, 3, 4, 10, 9
    under = [ord(s.text) + 1 for s in sorted(mini_texts(rig), key=lambda s: s.x)]
    assert len(under) >= 2 and under == [3, 4, 10][-len(under) :]
    rig.change("Open stock")
    blanks, first, ranks = mini_texts(rig)[-3:]
    assert [ord(code) for code in ranks.text] == [card // 4 for card in rig.game.stock]
    assert blanks[:4] == ranks[:4] and (first.x, first.colour) == (ranks.x, theme.GOLD)
    assert ranks.width >= 11 * len(ranks.text)


@every_kind_and_phone
def test_the_ball_goes_up_the_fairway_with_each_card(power_on, shapes_only, board):
    rig = power_on(board, deal=2)
    cup, places = rig.services.layout.table.shot[0], []
    for move in DEAL_2_WIN:
        round_ = [s for s in shapes(rig.app) if s.kind == BOX and s.width == 2 * s.detail]
        (ball,) = [s for s in round_ if s.colour == theme.WHITE]
        places += [ball.x] * (move != "d")
        rig.play(move)
    assert places == sorted(set(places)) and len(places) == 35
    near = 12 if rig.services.layout.height == 480 else 8  # there, the last card is worth 7 pixels
    assert 0 < cup - places[-1] < near


@pytest.mark.parametrize(
    ("score", "par", "best", "words"),
    [
        (-5, 0, -5, "Perfect!"),
        (6, None, 6, "Perfect!"),
        (-4, 0, -5, "Superb!"),
        (-1, 0, -5, "Birdie!"),
        (1, 3, -5, "Eagle!"),
        (0, -1, -5, "Cleared!"),
        (0, None, None, "Cleared!"),
        (1, 0, -5, "So close"),
        (9, 0, -5, "Good try"),
        (20, 0, -5, "Rough one"),
    ],
)
def test_a_result_leads_with_the_best_that_is_true(score, par, best, words):
    assert headline(score, par, best) == words and words in HEADLINES


@every_layout_and_phone
def test_every_headline_stands_in_the_sky_above_the_verdict(power_on, board):
    rig = power_on(board)
    layout = rig.services.layout
    spots = layout.spots("result")
    for words in HEADLINES:
        rig.app.scene.items = [layout.baked(words.replace(" ", "-"))]
        (shape,) = shapes(rig.app)
        assert shape.text == words and shape.x >= 2 and shape.x + shape.width <= spots.course[2] - 2
        assert layout.top < shape.y and shape.y + shape.height <= spots.verdict[2]


def test_one_card_left_is_said_so(power_on, shapes_only):
    rig = power_on(deal=2)
    rig.play(DEAL_2_WIN[:-1] + "ddddd")
    assert rig.where == "Result" and rig.says("Birdie! 1 card left You 1 Par 2 Best -5")


@every_kind
@pytest.mark.parametrize("label", ["Next", "Again", "Review"])
def test_next_again_and_review_are_one_short_press_away(power_on, shapes_only, board, label):
    rig = power_on(board, deal=2)
    rig.play_out()
    (action,) = [action for action, words in rig.screen.prompts() if words == label]
    rig.do(action)
    assert rig.presses[-1][1] < 400 and rig.where == ("Review" if label == "Review" else "Table")
    assert (rig.game.deal == 2, rig.game.moves == "") == (label != "Next", label != "Review")
    assert rig.tally().games == 1


def test_again_keeps_a_dailys_first_score_and_only_restarts_a_hole(power_on, shapes_only):
    rig = power_on(date=CHRISTMAS)
    rig.menu("Today's deal")
    rig.do("ok")
    rig.play("d" * 16)
    rig.play_out()
    first, day = rig.game.score(), rig.player.attempt.occasion
    rig.do("left")
    rig.follow_hints()
    assert rig.player.active == DAILY
    assert rig.player.diary.scores(day, 0) == (first, rig.game.score())
    rig.menu("Round of nine", "New round")
    rig.play_out()
    rig.do("left", "ok")
    assert (rig.player.active, rig.game.moves, rig.player.round.scores) == (HOLE, "", [])
    assert rig.player.knows_help(rig.player.attempt)


def test_help_stays_with_a_deal_that_is_played_again(power_on, shapes_only):
    rig = power_on(deal=2)
    rig.follow_hints()
    line = rig.game.moves
    rig.do("left")
    rig.play(line)
    assert rig.says("With help") and (rig.tally().clears, rig.tally().unaided) == (2, 0)


def test_hurried_presses_skip_no_clear_and_the_next_after_a_pause_goes_on(power_on, shapes_only):
    rig = power_on(deal=2, animation=True)
    rig.play(DEAL_2_WIN[:-1])
    for _ in range(6):
        rig.sim.press("a", 130)
    assert rig.where == "Result" and rig.screen.animating
    rig.sim.run(1100)
    rig.sim.press("a")
    assert rig.where == "Table" and rig.game.deal != 2


@every_layout_and_phone
def test_every_frame_of_every_animation_stays_on_the_panel(power_on, shapes_only, board):
    rig = power_on(board, deal=1, animation=True)
    rig.menu("New game", "Deal number")
    rig.sim.post("2")
    lengths = {"deal": len(frames := film(rig))}
    for made, move in enumerate(DEAL_2_WIN):
        if not (by_touch := rig.services.controls.scheme == "touch"):
            rig.aim("1234567d".index(move))
        frames += (new := film(rig, move * by_touch))
        lengths[made] = len(set(new))
    layout = rig.services.layout
    for rig.app.scene.items in set(frames):
        for s in shapes(rig.app):
            assert s.x + s.width <= layout.width and s.y + s.height <= layout.height, s
            assert 2 * s.detail <= min(s.width, s.height) or s.kind != BOX, s
    play, draw, long_run, clear = (lengths[made] for made in (0, 1, 25, len(DEAL_2_WIN) - 1))
    assert lengths["deal"] > 30 and min(play, draw) > 7 and long_run > 2 * play and clear > 120


def test_frames_in_motion_equal_a_plain_painting(power_on):
    rig = power_on(deal=2, animation=True)
    for moves, waits in (
        ("3", [40] * 4),
        (DEAL_2_WIN[2:25], [70] * 5),
        (DEAL_2_WIN[26:-1], [450] * 7),
    ):
        rig.play(moves)
        rig.aim("1234567d".index(DEAL_2_WIN[len(rig.game.moves)]))
        rig.services.direct.post("enter")
        for ms in waits:
            rig.sim.run(ms)
            assert np.array_equal(rig.sim.panel.visible(rig.sim.panel.ram), plain_painting(rig.app))
        rig.sim.settle()


def test_with_animation_off_nothing_moves(power_on, shapes_only):
    rig = power_on(deal=1)
    rig.menu("New game", "Deal number")
    rig.sim.post("2")
    assert len(set(film(rig))) == 1
    for move in DEAL_2_WIN:
        rig.aim("1234567d".index(move))
        under_the_bars = {frame[3:] for frame in film(rig)}
        # The cards, and then the rest. Likewise a result, and then its notes.
        assert len(under_the_bars) <= (4 if rig.where == "Result" else 2)


def test_a_press_acts_at_once_in_the_dealing_the_sparks_and_the_celebration(power_on, shapes_only):
    def interrupt(after_ms, key):
        rig.services.direct.post("enter")
        rig.sim.run(after_ms)
        assert rig.screen.animating
        rig.services.direct.post(key)
        rig.app.step()

    rig = power_on(deal=1, animation=True)
    rig.menu("New game", "Deal number")
    rig.sim.post("2")
    interrupt(200, "3")
    assert rig.game.moves == "3" and rig.says("34")
    rig.play(DEAL_2_WIN[1:24])
    rig.aim(int(DEAL_2_WIN[24]) - 1)
    interrupt(250, DEAL_2_WIN[25])
    assert rig.game.moves == DEAL_2_WIN[:26]
    rig.play(DEAL_2_WIN[26:-1])
    interrupt(2000, "enter")
    assert rig.where == "Table" and rig.game.deal != 2


def test_only_the_first_game_teaches_the_rule_and_nothing_waits_for_it(power_on, shapes_only):
    rig = power_on(deal=2)
    assert rig.says("Play an Ace or a 3 on the 2")
    rig.play("3")
    assert rig.says("Only a 2 goes on an Ace")
    rig.play("d")
    assert rig.says("One up or one down, in any suit")
    rig.cut_power()
    while rig.screen.legal != "d":
        rig.do("ok")
    assert rig.says("Nothing fits: draw a card")
    rig.new_game()
    rig.do("ok")
    assert rig.texts()[-1].startswith(("Play a", "Nothing fits"))  # not taught yet
    rig.follow_hints()
    rig.do("ok")
    below_the_bar = [s.text for s in shapes(rig.app) if s.y > rig.services.layout.top]
    assert [text for text in below_the_bar if len(text) > 9] == ["Daily waits"]


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_every_tip_is_true(rules):
    layout = Layout(128, 128)
    for deal in range(1, 60):
        game = Game(deal, rules)
        while legal := game.legal_moves():
            words = tip(layout, game, legal)
            assert legal == "d" or not words.startswith("Nothing")
            assert legal != "d" or not words.startswith("Play")
            assert rules not in ("relaxed", "putt-putt") or "Only" not in words
            game.play(legal[0])


@every_kind
@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("standard", "only a Queen goes on a King, and only a 2 on an Ace"),
        ("relaxed", "Kings and Aces go on each other"),
        ("putt-putt", "Kings and Aces go on each other"),
        ("dead-king", "nothing goes on a King, and only a 2 on an Ace"),
    ],
)
def test_help_opens_with_kings_and_aces_under_this_games_rules(
    power_on, shapes_only, board, rules, words
):
    rig = power_on(board, rules=rules)
    rig.change("Rules")
    rig.menu("How to play")  # which changes only the next deal's
    assert rig.says(words)
    rig.do("ok")
    while rig.where == "Pages" and not rig.says(words):
        rig.do("ok")
    assert rig.where == "Pages", "How to play has it too"


@every_kind
def test_the_menus_rows_keep_their_places(power_on, shapes_only, board):
    rig = power_on(board, deal=2, date=CHRISTMAS)

    def rows():
        rig.do("menu")
        assert all(map(rig.says, ("This game", "New game", "Tour", "Today's deal")))
        labels = [row[0] for row in rig.screen.rows]
        rig.choose("This game")
        labels += [row[0] for row in rig.screen.rows]
        rig.leave()
        return labels

    at_first = rows()
    rig.menu("This game", "Restart", "Redo")  # which have nothing to do yet
    assert rig.where == "ThisGame" and not rig.player.attempt.helped
    rig.leave()
    rig.play("3d")
    rig.do("undo")
    assert rows() == at_first
    rig.menu("Round of nine", "New round")
    assert rows() == at_first


@pytest.mark.parametrize("path", [("Today's deal",), ("Round of nine", "New round")])
def test_show_me_asks_before_it_spoils_a_daily_or_a_hole(power_on, shapes_only, path):
    rig = power_on(date=CHRISTMAS)
    rig.menu(*path)
    if rig.where == "Calendar":
        rig.do("ok")
    rig.menu("This game", "Show me")
    assert rig.says("Spoil this")
    rig.leave()
    assert not rig.player.attempt.helped
    rig.play("d" * 16)
    rig.play_out()
    rig.do("hint")
    rig.choose("Show me")
    assert rig.says("Spoil this")
    rig.do("ok")
    assert rig.where == "Show"
