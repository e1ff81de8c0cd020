"""The Tour as a player meets it: the map, a course, its holes and their stars."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest

from golf_core import Game
from golf_core.deals import tour
from golf_core.deals.deal_table import look_up
from golf_core.progress.attempt import FREE, TOUR
from golf_core.progress.settings import ANIMATION
from golf_core.progress.stars import stars_in
from golf_firmware.gfx import theme
from golf_tools.bake.looks import LOOKS
from golf_tools.sim.lines import clearing_line
from support.boards import KINDS, PHONES, every_layout_and_phone, home_wired
from support.finger import Finger
from support.shapes_on_screen import PICTURE, colliding_texts, plain_painting, shapes
from support.tour import deal_hole, lose, win

STAR = theme.STAR
CHRISTMAS = (2026, 12, 25)


@cache
def line_to(place, over_par):
    """Moves that clear a hole with this score against par, or a lower one."""
    deal, rule_set = tour.deal_at(place), tour.course_rules(place // 9)
    return clearing_line(Game(deal, rule_set.name), look_up(deal, rule_set)[1] + over_par)


def stars_due(place, moves):
    game = Game(tour.deal_at(place), tour.course_rules(place // 9).name)
    for move in moves:
        game.play(move)
    par = look_up(game.deal, game.rule_set)[1]
    return (game.score() <= 0) + (game.score() <= par) + (game.score() < par)


def gold_stars(rig):
    """Of each hole, as the course's screen shows them."""
    stars = sorted((s.y, s.x, s.colour == theme.GOLD) for s in shapes(rig.app) if s.text == STAR)
    assert len(stars) == 27
    return [sum(is_gold for _, _, is_gold in stars[at : at + 3]) for at in range(0, 27, 3)]


def give_stars(rig, places):
    """One each, as if celebrated, so that no hole has to be played for it."""
    records = rig.player.records
    holes = bytearray(records.holes or 108)
    for place in places:
        holes[place] = 64 + 36
    records.holes = bytes(holes)
    for course in range(12):
        starred = sum(map(bool, holes[course * 9 : course * 9 + 9]))
        records.celebrated |= ((starred >= 6) + 2 * (starred == 9)) << (2 * course)


def open_hole(rig, place):
    rig.menu("Tour")
    rig.open_course(place // 9)
    rig.pick(place % 9)


@pytest.mark.parametrize("board", KINDS)
def test_a_course_is_played_through_by_buttons(power_on, shapes_only, board):
    rig = power_on(board)
    rig.menu("Tour")
    assert rig.says("Daisy Meadow 0 of 27 stars") and rig.says("only a Queen goes on a King")
    rig.do("ok")
    due = []
    for hole in range(9):
        assert (rig.where, rig.screen.chosen) == ("Course", hole)
        rig.do("ok")
        assert rig.says(f"Hole {hole + 1}") and rig.game.deal == tour.deal_at(hole)
        moves = line_to(hole, 1 - hole % 3)
        due.append(stars_due(hole, moves))
        rig.play(moves)
        _, star_y, _, _ = rig.services.layout.spots("result").stars
        drawn = [s.colour for s in shapes(rig.app) if s.y == star_y]
        assert rig.where == "Result" and drawn.count(theme.GOLD) == due[-1]
        rig.do("ok")
        assert gold_stars(rig) == due + [0] * (8 - hole)
        assert rig.says("Willow Brook is open!") == (hole == 5)
        assert rig.says("Course finished!") == (hole == 8)
    assert {2, 3} <= set(due)
    rig.do("ok")
    assert rig.where == "Tour" and rig.says("Relaxed: Kings and Aces go on each other.")
    rig.cut_power()
    rig.do("menu")
    assert rig.says(f"Tour {STAR} {sum(due)}")


@pytest.mark.parametrize("board", [*PHONES, "waveshare-touch-2.8"])
def test_another_is_played_through_by_taps(power_on, shapes_only, board):
    rig = power_on(board)
    give_stars(rig, range(6))
    finger = Finger(rig)
    finger.on("Menu")
    finger.row("Tour")
    finger.on("1")
    assert rig.says("Daisy Meadow 6 of 27 stars")
    finger.on("2", "2")
    for hole in reversed(range(9)):
        finger.on(str(hole + 1))
        assert (rig.game.deal, rig.game.rules) == (tour.deal_at(9 + hole), "relaxed")
        finger.play(line_to(9 + hole, -1))
        assert rig.says("Three stars!")
        finger.on("Next")
    assert gold_stars(rig) == [3] * 9 and rig.says("Course finished!")
    finger.on("On to Sandy Cove")
    assert rig.where == "Tour" and rig.says("Sandy Cove") and rig.says("Putt Putt:")
    assert rig.player.rule_set.name == "standard"


def test_a_course_stays_closed_until_six_holes_of_the_one_before_have_stars(power_on):
    rig = power_on()
    give_stars(rig, range(5))
    rig.menu("Tour")
    rig.do("right")
    assert rig.says("Needs stars on 6 holes of course 1")
    rig.do("ok")
    assert rig.where == "Tour" and rig.says("Daisy Meadow")
    rig.do("ok", "up", "up")
    assert rig.says("Win a star on 1 more hole") and rig.says("Back to the map")


def test_help_earns_one_star_and_the_hole_can_then_be_learnt(power_on, shapes_only):
    rig = power_on()
    open_hole(rig, 0)
    rig.do("hint")
    rig.play(line_to(0, -1))
    assert rig.says("With help, one star at most") and stars_in(rig.player.records, 0)[0] == 1
    rig.do("left")
    rig.play(line_to(0, -1))
    assert rig.says("Three stars!")
    rig.do("left")
    rig.play("d" * 16)
    rig.play_out()
    assert rig.says("The hole keeps 3 stars")
    rig.do("ok")
    assert gold_stars(rig)[0] == 3


@pytest.mark.parametrize(("row", "stars"), [("Restart", 1), ("Play afresh", 3)])
def test_playing_afresh_is_a_new_game_but_a_restart_is_help(power_on, shapes_only, row, stars):
    rig = power_on()
    open_hole(rig, 0)
    rig.play("d")
    rig.menu("This game", row)
    rig.agree()
    rig.play(line_to(0, -1))
    assert stars_in(rig.player.records, 0)[0] == stars


def test_a_hole_in_progress_waits_through_other_games_and_a_power_cut(power_on, shapes_only):
    rig = power_on(deal=2, date=CHRISTMAS)
    rig.play("3")
    open_hole(rig, 4)
    moves = line_to(4, -1)
    rig.play(moves[:10])
    rig.menu("Today's deal")
    rig.do("ok")
    rig.play_out()
    rig.do("ok")
    rig.leave()
    assert rig.player.active == TOUR  # the latest game that is still open
    rig.menu("New game", "Carry on")
    rig.cut_power()
    assert (rig.player.active, rig.game.moves) == (FREE, "3")
    rig.do("menu")
    assert rig.says("Tour Daisy Meadow 5")
    rig.choose("Tour")
    assert rig.says("Hole 5 unfinished")
    rig.do("ok", "right", "ok")
    assert rig.says("Leave Daisy Meadow 5?")
    rig.do("back", "left", "ok")
    assert rig.game.moves == moves[:10]
    rig.play(moves[10:])
    assert rig.says("Three stars!")


def test_a_player_who_keeps_losing_is_pointed_to_practice(power_on, shapes_only):
    rig = power_on()
    rig.menu("Tour")
    rig.do("ok")
    for losses in (1, 2, 3):
        rig.do("ok")
        rig.play("d" * 16)
        rig.play_out()
        assert rig.says("Stuck? Try Practice") == (losses == 3)
        assert rig.says("A clear earns a star") == (losses < 3)
        rig.do("ok")
        assert rig.says("Stuck? Try Practice") == (losses == 3)
    rig.pick(9)
    assert rig.where == "Practice"
    rig.do("back")
    assert rig.where == "Result"


def test_a_player_who_goes_back_and_clears_is_not_told_that_they_are_stuck(power_on, shapes_only):
    rig = power_on()
    rig.menu("Tour")
    rig.do("ok")
    for hole in range(3):
        rig.do("ok")
        rig.play("d" * 16)
        rig.play_out()
        rig.menu("This game", "Restart")
        rig.agree()
        rig.play(line_to(hole, -1))
        assert rig.says("With help, one star at most")
        rig.do("ok")
    assert gold_stars(rig)[:3] == [1, 1, 1] and not rig.says("Stuck?")


def test_playing_on_from_par_keeps_two_stars_and_says_why_not_three(power_on, shapes_only):
    rig = power_on()
    place = next(at for at in range(9) if stars_due(at, line_to(at, 0)) == 2)
    open_hole(rig, place)
    rig.play(line_to(place, 0))
    rig.menu("This game", "Restart")
    rig.agree()
    rig.play(line_to(place, -1))
    assert rig.says("Playing on is help") and stars_in(rig.player.records, 0)[place] == 2


def test_a_hole_played_again_from_recent_games_earns_its_stars(power_on, shapes_only):
    rig = power_on()
    open_hole(rig, 2)
    rig.menu("This game", "Show me")
    assert rig.says("one star at most")
    rig.do("ok", "back")
    rig.play(line_to(2, -1))
    rig.menu("Records", "Recent games", "Daisy Meadow 3", "Play again")
    rig.play(line_to(2, -1))
    assert stars_in(rig.player.records, 0)[2] == 3


def test_a_double_press_of_next_deals_no_hole(power_on):
    rig = power_on()
    open_hole(rig, 0)
    rig.play(line_to(0, 0))
    for _ in range(2):
        rig.sim.press("a")
        rig.sim.run(150)
    assert rig.where == "Course"


def test_a_milestone_left_by_the_wrong_door_is_celebrated_later_and_only_once(power_on):
    rig = power_on()
    give_stars(rig, range(5))
    open_hole(rig, 5)
    rig.play(line_to(5, 0))
    rig.new_game()
    for is_news in (True, False):
        rig.cut_power()
        rig.menu("Tour")
        rig.open_course(0)
        assert rig.says("Willow Brook is open!") == is_news


@every_layout_and_phone
def test_winning_the_tour_has_fireworks_that_keep_to_the_panel(power_on, shapes_only, board):
    rig = power_on(board)
    give_stars(rig, range(107))
    deal_hole(rig.player, 107)
    win(rig.player)
    rig.services.flow.home()
    rig.player.choose(ANIMATION, 1)
    rig.services.direct.post("enter")
    layout, bursts = rig.services.layout, set()
    for _ in range(100):
        rig.sim.run(50)
        bursts |= {s[:4] for s in shapes(rig.app) if s.kind == PICTURE and s.width == s.height}
    assert rig.says("Champion!") and len(bursts) == 9
    assert "You have won the Tour!" in rig.screen.describe().lines
    assert all(x + w <= layout.width and y + h <= layout.height for x, y, w, h in bursts)


def light(colour):
    """The relative luminance of WCAG 2, for 0xRRGGBB."""
    parts = np.array(list(colour.to_bytes(3, "big"))) / 255
    linear = np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def contrast(one, other):
    darker, lighter = sorted((light(one), light(other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("look", LOOKS, ids=[tour.course_name(n) for n in range(12)])
def test_cards_and_words_stand_out_on_every_course(look):
    white, covered, ink, home_felt = 0xFFFFFF, 0xC4CABE, 0x101820, 0x14683C
    assert contrast(white, look.felt) >= contrast(white, home_felt)
    assert all(contrast(covered, sky) >= 3 for sky in look.dusk)
    assert all(contrast(ink, sky) >= 7 for sky in look.sky)


def test_no_two_courses_share_a_colour_or_a_skyline():
    along = np.linspace(0, 1, 240)
    for one, other in combinations(LOOKS, 2):
        assert not {*one.sky, *one.dusk, one.felt} & {*other.sky, *other.dusk, other.felt}
        assert abs(one.far_skyline(along, 15) - other.far_skyline(along, 15)).max() > 0.3


@every_layout_and_phone
def test_each_course_has_its_own_felt_under_the_same_cards(power_on, shapes_only, board):
    rig = power_on(board)
    give_stars(rig, range(108))
    layout = rig.services.layout
    x, y, width, _ = layout.table.card
    first_card = np.s_[y + 3 : y + layout.table.step[1], x + 3 : x + width - 3]

    def picture():
        rig.app.draw()
        assert not colliding_texts(rig.app)
        return plain_painting(rig.app)

    for course, look in enumerate(LOOKS):
        felt = int.from_bytes(theme.rgb(look.felt).to_bytes(2, "little"), "big")
        rig.player.deal(tour.deal_at(course * 9), tour.course_rules(course))
        rig.services.flow.home()
        at_home = picture()
        deal_hole(rig.player, course * 9)
        rig.services.flow.home()
        table = picture()
        assert (table[first_card] == at_home[first_card]).all() and not (at_home == felt).any()
        lose(rig.player)
        rig.services.flow.home()
        pictures = [table, picture()]
        rig.services.flow.carry_on()
        pictures.append(picture())
        rig.screen.act("back")
        pictures.append(picture())
        assert rig.where == "Tour"
        assert all((each == felt).mean() > 0.04 for each in pictures), course


def test_a_panels_margins_take_the_felt_of_the_course_and_lose_it_again(power_on):
    rig = power_on(home_wired(size=[320, 170]))
    at_home = rig.sim.picture()[90, 5].copy()
    open_hole(rig, 0)
    left = rig.services.display.margins[0]
    picture = rig.sim.picture()
    assert (picture[90, 5] == picture[130, left]).all() and (picture[90, 5] != at_home).any()
    rig.do("menu")
    assert (rig.sim.picture()[90, 5] == at_home).all()
