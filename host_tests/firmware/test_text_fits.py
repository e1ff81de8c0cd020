"""No text is cut, left out or run into another, on any layout with any control scheme."""

from itertools import combinations, product

import pytest

from golf_core import Game
from golf_core.advice.choice import MISTAKE, Choice
from golf_core.game.rules import RULE_SETS
from golf_core.progress.records import Record, Result
from golf_core.progress.settings import OPEN_STOCK, RULE_SET
from golf_core.progress.ticks import tick_off
from golf_firmware.gfx import theme
from golf_firmware.gfx.scene import Scene
from golf_firmware.text import words
from golf_firmware.ui.stand_in import StandIn
from golf_tools.layouts import PHONE_SIZES, SIZES
from golf_tools.manual.tour import walk
from golf_tools.profiles import find_profile
from support.boards import phone
from support.reference import DATA
from support.screens import screen_class
from support.shapes_on_screen import colliding_texts, is_on_a_card, shapes
from support.tour import deal_hole

STICK = "up = 2, down = 3, left = 4, right = 5"
SCHEMES = {
    "stick": f"buttons = {{ {STICK}, a = 6, b = 7, x = 8, y = 9 }}",
    "two": f"buttons = {{ {STICK}, a = 6, b = 7 }}",
    "five": f"buttons = {{ {STICK}, press = 6 }}",
    "corners": "buttons = { a = 6, b = 7, x = 8, y = 9 }",
    "keyboard": "keyboard = { i2c = 1, sda = 6, scl = 7 }",
    "touch": "touch = { miso = 16, cs = 6, irq = 7 }\ncs = 17",
}
# A scheme is tried where it has least room for its type, and on the boards that have it.
TIGHT = [((128, 128), scheme) for scheme in SCHEMES]
TIGHT += [((240, 240), "stick"), ((240, 240), "two")]
TRIED = [*TIGHT, ((160, 128), "stick"), ((240, 135), "two"), ((240, 135), "corners")]
TRIED += [((320, 240), "corners"), ((320, 320), "keyboard")]
TRIED += [(size, "touch") for size in PHONE_SIZES]
OBVIOUS = ((theme.ARROWS["up"], "Up"), (theme.ARROWS["down"], "Down"))
WARNINGS = ("Not saved: low memory", "Not saved: flash error", "Not saved: flash full")


def test_every_layout_is_tried():
    assert {size for size, _ in TRIED} == {*SIZES, *PHONE_SIZES}


@pytest.fixture(params=TRIED, ids=str)
def rig(request, power_on, tmp_path, monkeypatch):
    """With a battery and sound, which take most room. Only the shapes are needed, not pixels."""
    monkeypatch.setattr(Scene, "_send", lambda *_: None)
    size, scheme = request.param
    text = f"size = {list(size)}\ncontroller = 'ili9488'\n"
    text += "spi = 0\nsck = 18\nmosi = 19\ndc = 20\nbattery = 26\nsound = 15\n"
    (tmp_path / "p.toml").write_text(text + SCHEMES[scheme])
    rig = power_on(phone(*size) if size in PHONE_SIZES else find_profile(str(tmp_path / "p.toml")))
    assert (
        rig.services.layout.width,
        rig.services.layout.height,
        rig.services.controls.scheme,
    ) == (*size, scheme)
    return rig


def check(rig):
    rig.app.draw()
    layout, screen = rig.services.layout, rig.screen
    if rig.where == "Challenge" and layout.height == 135:  # there, it paints over both bars
        assert rig.says("Back") and not colliding_texts(rig.app)
        return
    hidden = rig.where == "SelfTest"  # it paints over the bars
    texts = [s for s in shapes(rig.app) if s.text and not (hidden and s.colour == theme.WARNING)]
    shown = [shape.text for shape in texts]
    assert all(s.x + s.width <= layout.width and s.y + s.height <= layout.height for s in texts), (
        shown
    )
    words_ = [s for s in texts if len(s.text) > 1 and not is_on_a_card(rig.app, s)]
    words_ = [s for s in words_ if set(s.text) != {theme.BLANK_CARD}]
    for one, other in combinations(words_, 2):
        gap = max(one.x - other.x - other.width, other.x - one.x - one.width)
        assert gap >= 3 or abs(one.y - other.y) >= layout.small.cap, (one.text, other.text)

    parts = (rig.services.autosave.failure or screen.heading()[0]).split(theme.DOT)
    titles = {theme.DOT.join(parts[: n + 1]) for n in range(len(parts))}
    crowded = layout.width == 128 and rig.services.controls.scheme in ("two", "five", "keyboard")
    hidden = hidden or crowded and screen.mode == "table" and not rig.services.autosave.failure
    assert hidden or titles & set(shown), (parts, shown)

    transient = rig.services.autosave.failure
    for action, label in screen.prompts():
        sign = rig.services.controls.sign_for(screen.mode, action)
        found = [n for n, text in enumerate(shown) if label in text.replace(":", ",").split(", ")]
        spared = (sign and (sign[1], label) in OBVIOUS) or (layout.width, label) == (
            128,
            "Challenge",
        )
        assert found or not sign or transient or spared, (label, shown)
        if found and sign and sign[0]:
            assert "hold" in f"{shown[found[0]]} {shown[found[0] - 2]}".lower(), (label, shown)


def test_on_every_screen_of_the_manual_and_under_every_warning(rig):
    for name in walk(rig):
        for rig.services.autosave.failure in (*WARNINGS, ""):
            check(rig)
        if tuple(rig.profile["layout"]) in PHONE_SIZES:  # test_display.py does this for boards
            assert not colliding_texts(rig.app), name


def test_every_message_and_the_whole_open_stock(rig):
    rig.player.choose(OPEN_STOCK, 1)
    for deal in range(1, 40):
        rig.player.deal(deal, RULE_SETS[2])
        rig.services.flow.home()
        check(rig)
        order = "".join(chr(card // 4) for card in Game(deal, "putt-putt").stock)
        assert order in rig.texts()
        assert rig.says("Menu") or rig.says("Undo")
    rig.player.choose(OPEN_STOCK, 0)
    for rule_set, deal in product(RULE_SETS, range(1, 8)):  # the first game's tips, and runs
        rig.player.deal(deal, rule_set)
        rig.player.taught = False
        rig.services.flow.home()
        while rig.where == "Table" and rig.game.cards_left > 20 and rig.screen.legal:
            check(rig)
            rig.screen.act("ok")
    rig.player.deal(1, RULE_SETS[0])
    rig.services.flow.home()
    needs = [f"Needs {words.a_rank(r)} or {words.a_rank((r + 2) % 13)}" for r in range(13)]
    others = ["Nothing goes on a King", "The 10\x0d loses here", "Solver: not the 10\x0d"]
    others += ["Caddie: play the 10\x0d", "Solver: hold back, draw", "This would score -17"]
    others += ["No clear: the caddie plays"]
    for message in (*needs, *others, "The stock is empty", "That column is clear"):
        rig.screen.say(message)
        check(rig)
        assert message in rig.texts()


@pytest.mark.parametrize("rule_set", RULE_SETS[2:], ids=lambda rule_set: rule_set.name)
def test_the_largest_numbers_and_longest_names(rig, rule_set):
    player, nav = rig.player, rig.app.nav
    player.choose(RULE_SET, rule_set.index)
    player.start_round(9999)
    for _ in range(8):
        player.finish_hole()
    player.round.helped = True
    player.deal(999_999, rule_set)
    player.attempt.hints = player.attempt.undos = 999
    player.count(player.attempt)
    player.recent += [
        Result(
            1,
            0,
            0,
            deal,
            rule_set.index,
            -17,
            35,
            999,
            999,
            helped=True,
            moves="",
            par=-13,
            first=35,
            marks=0,
        )
        for deal in (999_999, 28_888)
    ]
    tally = player.records.tallies[rule_set.index]
    tally.games = tally.clears = tally.unaided = 99_999
    tally.rated = tally.pars_made = 99_999
    tally.total = tally.to_par = -1_099_999
    tally.lowest, tally.lowest_round = (
        Record(-17, helped=True, par=-13),
        Record(-100, helped=True, par=-100),
    )
    tally.rounds = 1
    for score, aid in ((35, 3), (12, 3), (11, 2)):
        player.diary.note_score(1234, rule_set.index, score, 12, aid)
    tally.streak = tally.longest_streak = 999
    longest_choice = Choice(49, MISTAKE, "1234567" * 2, "1234567" * 5, 21)
    for name, arguments, options in (
        ("menu", (StandIn(rig.services, None),), {}),
        ("this_game", (), {}),
        ("new_game", (), {}),
        ("records", (StandIn(rig.services, None),), {}),
        ("tally", (rule_set.index,), {}),
        ("recent", (StandIn(rig.services, None),), {}),
        ("scorecard", (), {}),
        ("rounds", (), {}),
        ("result", (StandIn(rig.services, None),), {}),
        ("settings", (), {}),
        ("unseen", (), {}),
        ("choice", (Game(1), (longest_choice, None, "Why.", "So."), None), {}),
        ("review", (player.recent[-1],), {}),
        ("calendar", (1234, rule_set), {}),
        ("dialog", ("Leave #999999?", "leave-game"), {}),
        (
            "dialog",
            ("Leave 30 May's daily?", "leave-streak", int),
            {"grave_yes": "Give up", "note": "Streak at stake: 999"},
        ),
        ("dialog", ("Reset Dead King?", "reset", int), {"grave_yes": "Erase"}),
        (
            "dialog",
            ("Leave #999999?", "leave-game", int),
            {"grave_yes": "Give up", "note": "Ends 999 clears in a row."},
        ),
    ):
        rig.services.flow.home()
        nav.open(screen_class(name), *arguments, **options)
        for row in range(len(getattr(rig.screen, "rows", "1"))):
            rig.screen.chosen = row
            check(rig)


def test_every_course_of_the_tour_on_the_map_and_at_each_of_its_holes(rig):
    rig.player.records.holes = bytes([64 + 36 + 12] * 99 + [36 - 35] * 9)
    for course in range(12):
        deal_hole(rig.player, course * 9 + 8)
        rig.player.play("d")
        rig.services.flow.home()
        check(rig)
        rig.app.nav.open(screen_class("tour"))
        check(rig)
        rig.screen.act("ok")
        for _ in range(11):
            check(rig)
            rig.screen.act("right")


def test_the_messages_of_practice_keep_to_their_panel(rig):
    for number in range(1, 76):
        tick_off(rig.player.records, number)
    rig.menu("Practice")
    for row in range(5):
        check(rig)
        rig.choose(rig.screen.rows[row][0])
        check(rig)
        rig.pick(15)  # the theme's page
        check(rig)
        rig.do("back", "back")
    rig.choose("Hold a card back")
    rig.pick(14)
    left, top, width, height = rig.services.layout.table.goal
    needs = [f"Needs {words.a_rank(r)} or {words.a_rank((r + 2) % 13)}" for r in range(13)]
    others = ["Nothing goes on a King", "Solver: play the 10\x0d", "Solver: hold back, draw"]
    others += ["The stock is empty", "That column is clear", "Nothing fits: draw"]
    for message in (*needs, *others):
        rig.screen.say(message)
        check(rig)
        inside = [
            s.text
            for s in shapes(rig.app)
            if left <= s.x <= left + width - s.width and top <= s.y <= top + height - s.height + 1
        ]
        assert " ".join(filter(None, inside)) == message


def test_a_users_square_panel_with_two_buttons_says_which_need_holding(power_on):
    rig = power_on(find_profile(str(DATA / "cases/square-panel-two-buttons.toml")), deal=1)
    assert rig.says("hold B Undo") and rig.says("hold \x12 Hint")
    rig.play_out()
    assert rig.says("\x14 Review")
