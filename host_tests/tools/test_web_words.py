"""What the browser version reads and says: links, the shared line, and the picture in words."""

import re
from urllib.parse import unquote_plus

import pytest

from golf_core import Game, GolfError
from golf_core.deals.dates import day_number
from golf_core.deals.endings import ending
from golf_core.game.packed_game import pack_game
from golf_core.game.position import DRAW
from golf_core.game.rules import RULE_SETS
from golf_core.progress.attempt import DAILY, FREE, HOLE
from golf_core.progress.settings import RULE_SET
from golf_firmware.gfx.scene import Scene
from golf_firmware.screens.calendar import CalendarScreen
from golf_firmware.screens.scorecard import ScorecardScreen
from golf_tools.manual.tour import walk
from golf_tools.web.golf_web.link_text import link_fields
from golf_tools.web.golf_web.links import follow, link_to, read_link, write_link
from golf_tools.web.golf_web.parts import size_for
from golf_tools.web.golf_web.rivals import Rivals
from golf_tools.web.golf_web.share import share
from golf_tools.web.golf_web.speech import Speech
from support.links import PASSED_ON
from support.practice import open_ending, start_of
from support.reference import DEAL_2_WIN, winning_line

NOW = (2027, 3, 14)
TODAY = day_number(*NOW)
STANDARD, RELAXED, PUTT_PUTT, DEAD_KING = RULE_SETS


def read(text):
    """Unescaped twice, as the page does it."""
    query, _, fragment = (unquote_plus(unquote_plus(part)) for part in text.partition("#"))
    return read_link(link_fields(query, fragment), NOW + (14, 20))


@pytest.fixture(autouse=True)
def nothing_is_painted(monkeypatch):
    monkeypatch.setattr(Scene, "_send", lambda *_: None)


@pytest.fixture
def rig(power_on):
    return power_on(deal=2, date=NOW)


def play(player, moves):
    for move in moves:
        player.play(move)


def shared(rig, *screen):
    """At the table, or at a screen of this class with these arguments."""
    top = screen[0](rig.services, *screen[1:]) if screen else rig.app.nav.stack[0]
    return share(rig.player, [top], Rivals(rig.services.folder))


def vs_of(game):
    return "&vs=" + pack_game(Game(game.deal, game.rules), game.moves, helped=False)


def draw_out(player):
    while legal := player.attempt.game.legal_moves():
        player.play(legal[-1])


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("#deal=617", (FREE, 617, STANDARD)),
        ("#deal=999999&rules=dead-king", (FREE, 999_999, DEAD_KING)),
        ("#daily", (DAILY, TODAY, STANDARD)),
        ("#daily=2025-01-01&rules=putt-putt", (DAILY, 0, PUTT_PUTT)),
        ("#round=42&rules=relaxed", (HOLE, 42, RELAXED)),
    ],
)
def test_a_link_reads_and_writes_the_same(text, link):
    assert read(text) == link and write_link(link, TODAY) == text


@pytest.mark.parametrize(
    "text",
    [
        "#rules=Dead+King&deal=1617",
        "#Deal=1,617&RULES=dead_king.",
        "#deal=%231617&rules=dead-king)",
        "#1617&rules=dead-king&",
        "#deal= 001617 &rules=dead%20king",
    ],
)
def test_a_link_as_people_type_it_reads_like_a_clean_one(text):
    assert read(text) == (FREE, 1617, DEAD_KING)


@pytest.mark.parametrize(("text", "link"), PASSED_ON)
def test_a_link_as_mailers_and_chat_apps_pass_it_on_opens_what_was_meant(text, link):
    assert read(text) == read(text.replace(" ", "%20")) == read(link)


@pytest.mark.parametrize("text", ["", "#", "?fbclid=IwAR0", "?20260314", "?v=2&source=standard#"])
def test_an_address_that_names_no_game_is_no_link_and_no_fault(text):
    assert read(text) is None


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("#deal=0", "no deal “0”: a deal is from 1 to 999999"),
        ("#deal=1000000", "no deal “1000000”"),
        ("#deal=-1", "no deal “-1”"),
        ("#deal=6.17", "no deal “6.17”"),
        ("#deal=٦١٧", "no deal “٦١٧”"),
        ("#deal", "no deal “”"),
        ("#deal=" + "9" * 200, "no deal “9{40}…”"),
        ("#round=10000", "no round “10000”: a round is from 1 to 9999"),
        ("#deal=1&rules=strict", "no rules called “strict”: choose from standard, relaxed"),
        ("#deal=1&rule=relaxed", "“rule” is none of deal, daily, round and rules"),
        ("#deal=1&deal=2", "deal twice"),
        ("#deal=1&daily", "one deal, daily or round"),
        ("#rules=relaxed", "one deal, daily or round"),
        ("#daily=2027-02-29", "“2027-02-29” is not a date, as in daily=2027-03-14"),
        ("#daily=03/04/2026", "not a date"),
        ("#deal=43x21", "no deal “43x21”"),
        ("#deal=4 321", "no deal “4 321”"),
        ("#deal=4321&rules=relaxd", "no rules called “relaxd”"),
        ("#deal=4321&game=relaxed", "“game” is none of"),
        ("#deel=4321", "“deel” is none of"),
        ("?deal=4321#deal=617", "deal twice"),
        ("?" + "x" * 1990 + "&deal=4321&rules=relaxed", "longer than 2000 characters"),
        ("#daily=2024-12-31", "run from 2025 to 2099"),
        (
            "#daily=2027-03-15",
            "not out yet where you are. It comes out at midnight .*, in 10 hours",
        ),
        ("#daily=2027-03-17", "2027-03-17 is not out yet .*, in 3 days"),
    ],
)
def test_a_bad_link_says_what_is_wrong(text, why):
    with pytest.raises(GolfError, match=why):
        read(text)


@pytest.mark.parametrize(
    ("slot", "number", "other"), [(FREE, 617, 618), (DAILY, TODAY, TODAY - 1), (HOLE, 42, 43)]
)
def test_a_link_carries_on_its_own_game_and_asks_before_ending_another(rig, slot, number, other):
    player, own = rig.player, (slot, number, RELAXED)
    follow(own, player, rig.services.flow)
    player.play("d")
    for link in ((slot, other, RELAXED), (slot, number, DEAD_KING)):
        follow(link, player, rig.services.flow)
        assert rig.where == "Dialog" and link_to(player, slot) == own
    player.switch(FREE)
    follow(own, player, rig.services.flow)
    assert (rig.where, player.active, rig.game.moves) == ("Table", slot, "d")
    assert player.settings[RULE_SET] == STANDARD.index


def test_the_shared_line_has_the_score_against_par_and_any_help(rig):
    player, title = rig.player, "Pico Golf, deal 2 (Standard)"
    play(player, DEAL_2_WIN[:9])
    assert shared(rig) == (title + ". Your go?", "#deal=2")
    player.restart()
    draw_out(player)
    left = rig.game.cards_left
    assert shared(rig)[0] == f"{title}: {left} cards left, {left - 2} over par, with help."
    player.go_back(len(rig.game.moves) - 15)
    undos = player.attempt.undos
    player.restart()
    player.note_help(1)
    play(player, DEAL_2_WIN)
    cleared = f"{title}: cleared with 5 to spare, 7 under par, with "
    assert undos > 1 and shared(rig)[0] == f"{cleared}1 hint and {undos} undos."
    player.deal(2, STANDARD)
    play(player, DEAL_2_WIN)
    assert shared(rig)[0] == cleared + "help."


def test_a_deal_with_no_par_is_shared_with_none(rig):
    rig.player.deal(1, STANDARD)
    draw_out(rig.player)
    wanted = f"Pico Golf, deal 1 (Standard): {rig.game.cards_left} cards left, no help."
    assert shared(rig)[0] == wanted


def test_a_daily_is_shared_with_its_date_and_its_first_try(rig):
    player = rig.player
    player.deal_daily(TODAY, RELAXED)
    draw_out(player)
    first = rig.game.cards_left
    line, link = shared(rig)
    assert link == "#daily=2027-03-14&rules=relaxed" + vs_of(rig.game) and "first" not in line
    player.deal_daily(TODAY, RELAXED)
    play(player, winning_line(rig.game))
    line, _ = shared(rig)
    assert line.startswith("Pico Golf, daily of 14 Mar (Relaxed): cleared with ")
    assert line.endswith(f" (first try: {first} cards left).")


def test_a_day_of_the_calendar_is_shared_as_its_result_was(rig):
    player, title = rig.player, "Pico Golf, daily of 14 Mar (Relaxed)"
    link = "#daily=2027-03-14&rules=relaxed"
    assert shared(rig, CalendarScreen, TODAY, RELAXED) == (title + ". Your go?", link)
    player.deal_daily(TODAY, RELAXED)
    draw_out(player)
    at_result = shared(rig)
    player.empty_slot(DAILY)
    assert (
        shared(rig, CalendarScreen, TODAY, RELAXED) == at_result and "par, no help" in at_result[0]
    )
    player.deal_daily(TODAY, RELAXED)
    player.note_help()
    play(player, winning_line(rig.game))
    at_result = shared(rig)
    player.empty_slot(DAILY)
    assert (
        shared(rig, CalendarScreen, TODAY, RELAXED) == at_result
        and "with help (first" in at_result[0]
    )


def test_a_round_is_shared_hole_by_hole_and_at_its_scorecard(rig):
    player, title = rig.player, "Pico Golf, round 42 (Standard)"
    player.start_round(42)
    assert shared(rig) == (title + ". Your go?", "#round=42")
    draw_out(player)
    left, pars = rig.game.cards_left, player.round.pars()
    wanted = f"{title}: {left} after 1 hole, {left - pars[0]} over par, no help."
    assert shared(rig, ScorecardScreen)[0] == wanted
    for _ in range(9):
        player.note_help()
        player.finish_hole()
    total = left + 8 * 35
    wanted = f"{title}: {total} after 9 holes, {total - sum(pars)} over par, with help."
    assert shared(rig, ScorecardScreen) == (wanted, "#round=42") and shared(rig)[1] == "#deal=2"


def test_a_move_is_told_briefly_and_the_stock_only_when_it_is_open(rig):
    speech = Speech()
    speech.describe(rig.screen)
    rig.play("3d")
    rig.do("hint")
    news, lines = speech.describe(rig.screen)
    assert news == (
        "Solver: play the 4 of hearts. The pile has the 3 of spades. "
        "The 4 of hearts in column 2 fits. The table has 34 cards, and the stock 15. "
        "The cursor is on the 4 of hearts in column 2."
    )
    stock = rig.game.stock
    rig.game.places[DRAW] = bytes(stock)  # last to be drawn first
    assert rig.game.stock != stock
    assert Speech().describe(rig.screen)[1] == lines
    rig.change("Open stock")
    (order,) = [line for line in speech.describe(rig.screen)[1] if "the stock has" in line]
    assert len(re.findall(r" an? ", order)) == 15


def test_each_press_on_a_number_is_told_though_its_digits_repeat(rig):
    speech = Speech()
    rig.menu("New game", "Deal number")
    speech.describe(rig.screen)
    told = []
    for action in ("up", "right", "right", "right", "right", "up"):
        rig.do(action)
        told.append(speech.describe(rig.screen)[0])
    assert all(told) and told[-1] == "The wheels show 1 0 0 0 1 0. The cursor is on wheel 5, at 1."


def test_a_scorecard_is_told_hole_by_hole(rig):
    player = rig.player
    player.start_round(42)
    draw_out(player)
    left, pars = rig.game.cards_left, player.round.pars()
    rig.services.flow.end_hole()
    rig.app.draw()
    news, lines = Speech().describe(rig.screen)
    assert news == f"Round 42, Standard. {left - pars[0]} over par after 1."
    assert lines[2:4] == [
        f"Hole 1 has a par of {pars[0]}, and you scored {left}.",
        f"Hole 2 has a par of {pars[1]}, and is still to come.",
    ]


def test_a_calendar_tells_the_days_that_were_played(rig):
    player = rig.player
    player.diary.note_score(TODAY - 14, STANDARD.index, 9)  # in February
    player.diary.note_score(TODAY - 13, STANDARD.index, 9)
    player.diary.note_score(TODAY - 1, STANDARD.index, -2)
    rig.app.nav.open(CalendarScreen, TODAY, STANDARD)
    rig.app.draw()
    assert Speech().describe(rig.screen)[1][1] == "Today: not played."
    days = [each.label for each in rig.screen.pressables()]
    assert len(days) == 14
    assert [day for day in days if "not" not in day] == ["1 Mar, played", "13 Mar, cleared"]


def test_practice_tells_its_own_cards_and_nothing_of_the_players_game(rig):
    open_ending(rig, 20)
    game = start_of(20)
    news, lines = Speech().describe(rig.screen)
    assert news.startswith("Ending 20") and "Clear the table. From the next card on, " in news
    assert f"The table has {game.cards_left} cards, and the stock {len(game.stock)}." in lines
    assert not any(line.startswith(("Par", "New")) for line in lines)
    rig.play(ending(20).solution)
    news, lines = Speech().describe(rig.screen)
    assert news.endswith("Ending 20 solved! The cursor is on Ending 21, unsolved.")
    assert "Ending 20, solved" in [each.label for each in rig.screen.pressables()]


def test_every_screen_of_the_tour_has_words_and_none_has_a_fonts_own_sign(power_on):
    rig = power_on()
    told = {name: Speech().describe(rig.screen) for name in walk(rig)}
    assert len(told) > 20
    for name, (news, lines) in told.items():
        assert news and len(lines) > 1 and all(line.isprintable() for line in lines), name
        assert all(re.fullmatch(r"[#A-Z0-9].*[.?!]", line) for line in lines), name
        sign_or_bare_number = r"(^| )-|\d/\d|\. \d+\.( |$)"
        assert not re.search(sign_or_bare_number, " ".join(lines)), name
    assert "You put" in told["lost"][0] or "You drew" in told["lost"][0]


@pytest.mark.parametrize(
    ("space", "size"),
    [((390, 700), (288, 480)), ((780, 390), (480, 240)), ((820, 1000), (320, 320))],
)
def test_the_layout_is_the_one_that_covers_most(space, size):
    assert size_for(*space) == size
