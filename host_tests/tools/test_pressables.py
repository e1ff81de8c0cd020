"""What a screen offers to a screen reader and a keyboard is what a tap or a key really does."""

import re

import pytest

from golf_core.game.position import replay
from golf_firmware.gfx.shapes import is_inside
from golf_firmware.input.taps import meaning_of_tap
from golf_firmware.screens.pages import PagesScreen
from golf_tools.bake.assets import read_texts
from golf_tools.manual.tour import walk
from golf_tools.web.golf_web.parts import PAGE_SIZES
from golf_tools.web.golf_web.speech import Speech
from support.boards import every_kind, phone
from support.reference import DEAL_2_WIN

pytestmark = pytest.mark.usefixtures("shapes_only")
every_layout = pytest.mark.parametrize("size", PAGE_SIZES, ids=str)
TO_A_LOST_TABLE = "3d2d644ddddd"


def middle(pressable):
    x, y, width, height = pressable.rectangle
    return x + width // 2, y + height // 2


def press(rig, label):
    (found,) = [each for each in rig.screen.pressables() if each.label == label]
    rig.sim.run(400)
    rig.sim.post(middle(found))


@every_layout
def test_on_every_screen_each_prompt_is_a_control_and_no_control_covers_another(power_on, size):
    rig = power_on(phone(*size))
    with_their_own = set()
    for name in walk(rig):
        screen = rig.screen
        own, prompts = screen.pressables(), rig.app.bars.prompts_as_pressables(screen)
        assert [each.label for each in prompts] == [label for _, label in screen.prompts()], name
        for each, (action, _) in zip(prompts, screen.prompts(), strict=True):
            x, y = middle(each)
            assert rig.app.bars.prompt_at(x, y < rig.services.layout.top) == action, name
        everything = own + prompts
        assert len({each.label for each in everything}) == len(everything), name
        for each in everything:
            under = [other for other in everything if is_inside(*middle(each), other.rectangle)]
            assert under == [each] and is_inside(*middle(each), (0, 0, *size)), (name, each.label)
        if own:
            with_their_own.add(screen.name)
    wanted = "Table PracticeTable Menu Review Settings Calendar Tour Course Endings DealNumber"
    assert with_their_own >= set(wanted.split())


@every_layout
def test_each_column_and_the_stock_make_their_own_move(power_on, size):
    rig = power_on(phone(*size), deal=2)
    for count, move in enumerate(DEAL_2_WIN, 1):
        each = rig.screen.pressables()["1234567d".index(move)]
        assert re.fullmatch(
            r"Stock, \d+ cards" if move == "d" else f"Column {move}, .*, fits", each.label
        )
        press(rig, each.label)
        assert rig.game.moves == DEAL_2_WIN[:count]


@every_layout
@pytest.mark.parametrize(
    "path", [(), ("Settings",), ("Tour",), ("Today's deal",), ("Practice", "Plan the whole run")]
)
def test_a_tap_on_each_row_day_or_tile_chooses_that_one(power_on, size, path):
    rig = power_on(phone(*size), date=(2027, 3, 14))
    rig.menu(*path)
    while rig.where == "Pages":
        rig.do("ok")
    if path == ("Settings",):
        rig.do("down")  # to the second page, where there is one
    screen, direct = rig.screen, rig.services.direct
    pressables = screen.pressables()
    assert len(pressables) >= 2
    for each in pressables:
        meaning_of_tap(direct, screen, *middle(each), rig.sim.clock.ticks_ms())
        assert [other.label for other in screen.pressables() if other.is_chosen] == [each.label]


@every_layout
def test_each_wheel_turns_both_ways(power_on, size):
    rig = power_on(phone(*size))
    rig.menu("New game", "Deal number")
    for wheel in range(1, 7):
        press(rig, f"Wheel {wheel}, at 0: " + ("more" if wheel % 2 else "less"))
    assert "".join(rig.screen.faces()) == "191919"


@every_kind
def test_the_key_that_is_shown_with_a_prompt_does_what_the_prompt_says(power_on, board):
    rig = power_on(board)
    for name in walk(rig):
        screen = rig.screen
        wheel = getattr(screen, "wheel", 0)
        for action, label in screen.prompts():
            meaning = screen.key(screen.key_for(action))
            assert meaning == action or (meaning, action) == ("close", "back"), (name, label)
        screen.wheel = wheel  # which Enter moves


@pytest.mark.parametrize(("key", "moves"), [("y", TO_A_LOST_TABLE[:8]), ("n", TO_A_LOST_TABLE)])
def test_y_and_n_answer_go_back(power_on, key, moves):
    rig = power_on(deal=2)
    rig.play(TO_A_LOST_TABLE)
    rig.do("hint")
    assert rig.says("Go back 4 moves?")
    rig.sim.post(key)
    assert (rig.where, rig.game.moves) == ("Table", moves)


@every_kind
def test_after_a_game_left_plays_again_and_h_reviews_on_any_board(power_on, board):
    rig = power_on(board, deal=2)
    rig.play(DEAL_2_WIN)
    rig.sim.post("h")
    assert rig.where == "Review"
    rig.sim.post("escape")
    rig.sim.post("left")
    assert (rig.where, rig.game.deal, rig.game.moves) == ("Table", 2, "")


def test_the_unseen_cards_are_told_in_sentences(power_on):
    rig = power_on(deal=2)
    rig.play("3" + "d" * 13)
    assert [card // 4 + 1 for card in replay(2, "standard", rig.game.moves).stock] == [5, 10, 11]
    rig.menu("This game", "Unseen cards")
    news, _ = Speech().describe(rig.screen)
    assert news.startswith(
        "Cards not yet seen. The stock has 3 cards: one 5, one 10 and one Jack. "
        "It has no Aces, 2s, 3s, 4s, 6s, 7s, 8s, 9s, Queens or Kings. From the top, the pile has "
    )
    assert news.endswith(", the Ace of clubs and the 2 of spades.")


def test_a_reviews_choice_is_told_in_sentences(power_on):
    rig = power_on(deal=6115)
    rig.play_out()
    rig.do("hint", "down", "ok")
    assert Speech().describe(rig.screen)[0] == (
        "Move 3, Cost 1 point. The pile has the 7 of spades. Your run takes 4 cards: the 6 of "
        "clubs, then the 5 of spades, then the 6 of spades, then the 5 of clubs. After your run, 9 "
        "of 14 draws start a run, but the other way 14 do. This is about the 8 of diamonds and the "
        "8 of hearts."
    )


@every_layout
def test_help_is_told_in_its_own_sentences_however_its_lines_break(power_on, size):
    rig = power_on(phone(*size))
    for key in ("scoring", "hints", "controls-keyboard", "controls-touch", "unwinnable"):
        rig.app.nav.open(PagesScreen, "Help", key)
        told = []
        while rig.where == "Pages":
            told += Speech().describe(rig.screen)[1][1:]
            rig.sim.post("enter")
        paragraphs = [line for line in read_texts()[key].split("\n") if line[0] != "|"]
        written = [re.sub(r"(?<= )-(?=\d)", "minus ", line) for line in paragraphs]
        assert [line for line in told if line in written] == written, key
