"""A link's rival, in the browser's session with a stand-in for the page."""

import json
import random
import re

import pytest

from golf_core import Game
from golf_core.deals.dates import day_number
from golf_core.deals.schedule import daily_deal, round_deals
from golf_core.game.packed_game import pack_game, unpack_game
from golf_core.game.position import replay
from golf_core.game.rules import RULE_SETS
from golf_core.progress.records import had_help
from golf_firmware.gfx.layout import Layout
from golf_firmware.gfx.theme import DOT
from golf_tools.web.golf_web.parts import PAGE_SIZES
from golf_tools.web.golf_web.session import Session
from support.reference import DEAL_2_WIN, careless
from support.shapes_on_screen import colliding_texts, shapes

TODAY = day_number(2027, 3, 14)
pytestmark = pytest.mark.usefixtures("shapes_only")


class Page:
    def __init__(self, size=PAGE_SIZES[0]):
        self.size, self.now, self.stored = size, 0, {}
        self.reload()

    def reload(self):
        self.shown = {}
        self.session = Session(self, len, 1)
        self.session.fit(*self.size)
        return self.wait()

    def has_keys(self):
        return False

    def ticks(self):
        return self.now

    def time(self):
        return "2027,3,14,12,0,0"

    def site(self):
        return "https://example.org/"

    def files(self):
        return json.dumps(self.stored)

    def write(self, name, text):
        if text is None:
            del self.stored[name]
        else:
            self.stored[name] = text

    def show(self, part, text):
        self.shown[part] = text

    def wait(self, ms=2000):
        end = self.now + ms
        while self.now < end:
            self.now += max(self.session.step(), 5)
        self.session.report(working=False)
        assert "errors.log" not in self.stored
        return self

    def open(self, link):
        self.session.open(json.dumps(["", link]))
        return self.wait()

    def type(self, *keys, ms=300):
        for key in keys:
            self.session.key(key, repeated=False)
            self.wait(ms)
        return self

    def finish(self, moves):
        return self.type(*moves, ms=20).wait(6000)

    @property
    def where(self):
        return self.session.app.nav.stack[-1].name

    @property
    def attempt(self):
        return self.session.app.services.player.attempt

    def texts(self):
        return [shape.text for shape in shapes(self.session.app) if shape.text]

    def words(self):
        return [line.removesuffix(".") for line in json.loads(self.shown["words"])[1]]

    def share(self):
        return json.loads(self.session.share())


def vs(moves, deal=2, helped=False, rules="standard"):
    return "&vs=" + pack_game(Game(deal, rules), moves, helped)


def loss(deal=2, seed=1):
    return careless(Game(deal), random.Random(seed))


def game_in(link, deal):
    game = Game(deal)
    return unpack_game(game, link.partition("&vs=")[2]), game.moves


LOSS = loss()
WON = "#deal=2" + vs(DEAL_2_WIN)
LOST = "#deal=2" + vs(LOSS.moves, helped=True)


@pytest.mark.parametrize("size", PAGE_SIZES, ids=str)
def test_after_each_draw_it_shows_what_the_rival_had_left_at_theirs(size):
    page = Page(size).open(WON)
    assert page.texts()[page.texts().index("Menu") + 1].startswith("To beat: -5")
    assert "Rival scored -5" in page.texts()
    draws = [at for at, move in enumerate(DEAL_2_WIN) if move == "d"]
    counts = [f"Rival had {replay(2, 'standard', DEAL_2_WIN[:at]).cards_left} left" for at in draws]
    for count in counts + ["Rival had cleared"] * 4:
        page.type("d")
        assert count in page.texts() and count in page.words()
        assert not colliding_texts(page.session.app)
    page.type(*"u" * 14)
    assert counts[0] in page.texts()


def test_rivals_who_differ_only_in_turns_to_come_look_and_sound_the_same():
    start = "3d2d6441d"
    games = [careless(replay(2, "standard", start), random.Random(n), 0.1) for n in range(60)]
    one, other = next(
        (a, b)
        for a in games
        for b in games
        if a.score() == b.score() and len(a.moves.split("d")[3]) != len(b.moves.split("d")[3])
    )
    pages = [Page().open("#deal=2" + vs(game.moves)) for game in (one, other)]
    for move in start + "7436d":
        first, second = [(page.session.app.scene.items, page.words()) for page in pages]
        assert first == second
        for page in pages:
            page.type(move)
    assert pages[0].words() != pages[1].words()  # now that the turn is over


@pytest.mark.parametrize("size", PAGE_SIZES, ids=str)
@pytest.mark.parametrize(
    ("link", "moves", "verdict", "reply"),
    [
        (LOST, DEAL_2_WIN, f"You win by {LOSS.score() + 5}, rival had help", "beats"),
        (WON, LOSS.moves, f"You lose by {LOSS.score() + 5}", "loses to"),
        (WON, DEAL_2_WIN, "It is a tie", "ties with"),
    ],
    ids=["win", "loss", "tie"],
)
def test_the_result_says_who_won_and_shares_a_reply(size, link, moves, verdict, reply):
    page = Page(size).open(link).finish(moves)
    assert page.where == "Result" and verdict in page.words()
    assert verdict.replace(", ", DOT) in page.texts() and "No help" in page.texts()
    assert not colliding_texts(page.session.app)
    x, y, width, height = Layout(*size).spots("rival").reply
    page.session.tap(x + width // 2, y + height // 2)
    assert "reply" in page.wait().shown
    line, sent = page.share()
    assert f"no help. That {reply} " in line and game_in(sent, 2) == (False, moves)


def test_the_longest_verdicts_fit_and_go_by_the_score_that_counts():
    worst = careless(Game(2), random.Random(1), draws=1)
    page = Page().open("#deal=2" + vs(DEAL_2_WIN, helped=True)).finish(worst.moves)
    left = worst.cards_left
    assert left > 20 and f"You lose by {left + 5}, rival had help" in page.words()
    page = Page().open(WON).finish(LOSS.moves)
    page.type(*"u" * len(LOSS.moves), ms=20).finish(worst.moves)
    assert f"You lose by {LOSS.score() + 5}, earlier score" in page.words()
    assert not colliding_texts(page.session.app)


def test_watching_the_rival_is_help_and_never_scores():
    page = Page().open(WON).finish(LOSS.moves).type("w")
    assert "Watch your rival?" in page.words() and page.type("n").where == "Result"
    assert not had_help(page.attempt) and page.type("w", "y").where == "Watch"
    watched = page.session.app.nav.stack[-1].game
    page.type("right", "right", "left")
    assert watched.moves == DEAL_2_WIN[:1]
    page.type("enter").wait(60_000)
    assert watched.moves == DEAL_2_WIN and "Your rival scored -5" in page.texts()
    page.type("escape", ms=1000)
    assert (page.where, page.attempt.counted) == ("Result", LOSS.score())
    assert not page.attempt.helped
    page.type("left", ms=2000).finish(DEAL_2_WIN)
    assert {"It is a tie", "With help"} <= set(page.texts())
    assert game_in(page.share()[1], 2) == (True, DEAL_2_WIN)


@pytest.mark.parametrize("size", PAGE_SIZES, ids=str)
def test_a_reply_gives_its_verdict_to_a_player_who_has_moved_on_and_costs_no_game(size):
    page = Page(size).open("#deal=2").finish(LOSS.moves).open("#deal=3").type("d")
    for _ in range(2):
        page.open("#deal=2" + vs(DEAL_2_WIN, helped=True))
        assert f"You lose by {LOSS.score() + 5}" in page.texts()
        assert f"You {LOSS.score()}, rival -5 with help" in page.texts()
        assert page.type("n").attempt.game.deal == 3 and page.where == "Table"
    page.open(WON).type("y", "y")
    assert page.attempt.game.deal == 2 and "Rival scored -5" in page.texts()


def test_a_reply_to_the_game_still_on_the_table_shows_its_result():
    page = Page().open("#deal=2").finish(LOSS.moves).open(WON)
    assert page.where == "Result" and f"You lose by {LOSS.score() + 5}" in page.texts()
    assert "Rival scored -5" in page.type("d").texts()


def test_a_reply_to_a_daily_is_judged_long_after():
    game = loss(daily_deal(TODAY - 3, RULE_SETS[0]))
    page = Page()
    page.session.app.services.player.diary.note_score(TODAY - 3, 0, game.score() - 2)
    assert "You win by 2" in page.open("#daily=2027-03-11" + vs(game.moves, game.deal)).texts()


def test_a_players_own_reply_does_not_take_their_rivals_place():
    page = Page().open(LOST).finish(DEAL_2_WIN)
    assert page.share()[1] == WON and page.shown["address"] == "#deal=2"
    assert f"You win by {LOSS.score() + 5}, rival had help" in page.open(WON).words()


def test_a_daily_has_its_rival_and_still_tells_the_streak():
    game = loss(daily_deal(TODAY, RULE_SETS[0]))
    link = "#daily=2027-03-14" + vs(game.moves, game.deal)
    page = Page().open(link).finish(game.moves)
    assert (page.shown["address"], page.share()[1]) == ("#daily", link)
    assert "It is a tie" in page.texts() and "Streak 1" in str(page.texts())


def test_the_rival_lasts_through_a_reload_and_stays_with_its_own_deal():
    page = Page().open(WON).type("3", "d").reload()
    assert "Rival had 34 left" in page.texts() and page.shown["address"] == WON
    for other in ("#deal=2&rules=relaxed", "#deal=3"):
        page.open(other).type("y")
        assert page.shown["address"] == other and "Rival" not in str(page.words())
    assert page.open("#deal=2").shown["address"] == WON
    assert page.open(LOST).reload().shown["address"] == LOST


@pytest.mark.parametrize("damage", [b"", b"[[2,", b"7", b'[[2, "standard", 5]]', b"[[0, 0, 0]]"])
def test_a_damaged_file_of_rivals_does_not_stop_the_game(damage):
    page = Page().open(WON).type("3")
    page.stored["rivals"] = damage.hex()
    assert page.reload().attempt.game.moves == "3" and page.shown["address"] == "#deal=2"


def test_in_a_round_a_rival_is_for_one_hole_and_a_hole_is_shared_as_its_deal():
    games = [loss(deal) for deal in round_deals(42, RULE_SETS[0])[:3]]
    page = Page().open("#round=42" + vs(games[1].moves, games[1].deal))
    for hole, game in enumerate(games):
        assert ("Rival" in str(page.words())) == (hole == 1) and page.share()[1] == "#round=42"
        page.finish(game.moves)
        assert page.share()[1] == f"#deal={game.deal}" + vs(game.moves, game.deal)
        page.type("enter", ms=1500)
        assert page.where == "Scorecard" and page.share()[1] == "#round=42"
        page.type("enter", ms=1500)


@pytest.mark.parametrize(
    ("link", "why"),
    [
        (WON[:-1], "is cut short"),
        ("#deal=2&vs=", "is cut short"),
        ("#deal=2&vs", "is cut short"),
        (WON + "0", "is too long"),
        (WON + "0" * 50_000, "is too long"),
        ("#vs=" + "z" * 5000 + "&deal=2", "is too long"),
        (WON[:-1] + "7", "is not a legal game of this deal"),
        ("#deal=2" + vs(loss(3).moves, 3), "is not a legal game of this deal"),
        ("#deal=2&vs=a<b>é-c", "is cut short"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_game_is_named_and_the_deal_still_opens(link, why):
    page = Page().open(link)
    assert f"The rival's game in this link {why}" in page.shown["refusal"]
    assert page.shown["address"] == "#deal=2" and "Rival" not in str(page.words())


@pytest.mark.parametrize(
    "link",
    [WON + ".", WON + ")", WON + " 2 of us, Tom & Jo", WON.replace("&", "&amp;"), WON + "?utm_x=y"]
    + [WON + tail for tail in ("😀", "\u200e", "'s", "-nice")],
)
def test_a_challenge_as_chat_apps_pass_it_on_reads_like_a_clean_one(link):
    page = Page().open(link)
    assert page.shown["address"] == WON and "refusal" not in page.shown


def test_share_sends_the_recent_game_that_is_on_the_screen():
    page = Page().open("#deal=2").finish(LOSS.moves).open("#deal=617")
    assert page.share()[1] == "#deal=617"
    page.type("escape", "up", "up", "up", "up", "enter", "enter")
    for where in ("Recent", "Review", "Choice"):
        line, link = page.share()
        assert (page.where, link) == (where, "#deal=2" + vs(LOSS.moves))
        assert re.match(rf"Pico Golf, deal 2 \(Standard\): {LOSS.score()} cards left", line)
        page.type(*["down", "down"] * (where == "Review"), "enter", ms=4000)
