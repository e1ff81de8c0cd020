"""The card that challenges a friend, read off the glass."""

import random
from urllib.parse import parse_qsl

import pytest

from golf_core import Game
from golf_core.deals.dates import LAST_DAY, day_number
from golf_core.game.packed_game import LONGEST_PACKED, unpack_game
from golf_core.game.rules import RULE_SETS
from golf_core.progress.attempt import DAILY
from golf_firmware.gfx.qr import MOST_QR_BYTES
from golf_firmware.screens.challenge import ChallengeScreen
from golf_firmware.text.invitation import Invitation, fragment
from golf_tools.steps.site import LONGEST_SITE
from support.boards import BOARDS, every_layout_and_phone
from support.camera import measure, photograph, scan
from support.reference import DEAL_2_WIN, careless
from support.shapes_on_screen import colliding_texts
from support.tour import deal_hole, lose, play

SITE = "https://example.org/golf/"
DEAL_2 = SITE + "#deal=2&vs=IeLS5hnTb6"
NOW = (2027, 3, 14)


@pytest.fixture
def with_site(power_on):
    def make(board="waveshare-1.3", **options):
        profile = BOARDS[board] if isinstance(board, str) else board
        return power_on(profile | {"site": SITE}, **{"deal": 2} | options)

    return make


def win(rig):
    play(rig.player, DEAL_2_WIN)
    rig.services.flow.home()
    rig.app.draw()
    rig.sim.settle()


def code_on(rig):
    assert rig.where == "Challenge"
    return scan(rig.sim.picture())


def card_for(rig, recent=None):
    rig.services.flow.home()
    rig.app.nav.open(ChallengeScreen, recent)
    rig.app.draw()
    rig.sim.settle()
    return rig.sim.picture()


@every_layout_and_phone
def test_many_games_are_read_back_sharp_and_in_a_poor_photograph(with_site, board):
    rig, rng, sizes = with_site(board), random.Random(7), set()
    for n in range(10):
        # The last address is longer than a profile's may be, to reach the largest code.
        rig.services.site = site = "http://a.b/".ljust((11, 25, 40, 80, 105)[n % 5], "x")
        rig.player.deal(rng.randrange(1, 1_000_000), RULE_SETS[n % 4])
        if n % 3 == 0:
            rig.player.note_help()
        moves = careless(Game(rig.game.deal, rig.game.rules), rng).moves
        play(rig.player, moves)
        picture = card_for(rig)
        address, _, link = scan(picture).partition("#")
        fields = dict(parse_qsl(link))
        game = Game(int(fields["deal"]), fields.get("rules", "standard"))
        helped = unpack_game(game, fields["vs"])
        assert (address, game.deal, game.moves, helped) == (site, rig.game.deal, moves, n % 3 == 0)
        # ZXing misses about one such photograph in 200, of another encoder's codes too.
        assert any(scan(photograph(picture, rng)) == scan(picture) for _ in range(2))
        scale, quiet = measure(picture)
        assert scale >= 2 and quiet >= 4 and not colliding_texts(rig.app)
        assert rig.says(f"Deal {game.deal}") and rig.says(game.rule_set.title)
        assert rig.says(str(game.score())) and (rig.says("help") or not helped)
        sizes.add(len(address) + 1 + len(link))
    assert min(sizes) <= 42 and max(sizes) > 134  # version 3, and version 7


@pytest.mark.parametrize("board", ["waveshare-1.3", "waveshare-1.14", "display-pack", "picocalc"])
def test_the_menu_and_a_recent_game_lead_to_it_on_every_kind_of_board(with_site, board):
    rig = with_site(board)
    win(rig)
    rig.menu("This game", "Challenge")
    assert code_on(rig) == DEAL_2 and rig.says("no help") and rig.says("Back")
    rig.leave()
    rig.player.deal(617, RULE_SETS[1])
    rig.services.flow.home()
    rig.menu("Records", "Recent games", "Deal 2", "Challenge")
    assert code_on(rig) == DEAL_2
    rig.do("back")
    assert rig.where == "Recent" and rig.game.deal == 617
    if board != "display-pack":  # whose lists have no Right
        rig.do("right")
        assert code_on(rig) == DEAL_2


def test_right_opens_it_from_a_result_and_from_the_table_under_that(with_site):
    rig = with_site()
    rig.play(DEAL_2_WIN)
    for where in ("Result", "Table"):
        assert rig.where == where and rig.says("Challenge")
        rig.do("right", "right", "ok")
        assert code_on(rig) == DEAL_2
        rig.do("back")
        assert rig.where == where
        rig.sim.run(1000)
        rig.do("draw")
    assert not rig.player.attempt.helped and rig.tally().games == 1


@pytest.mark.parametrize("board", ["waveshare-1.14", "display-pack"])
def test_right_keeps_its_meaning_on_a_board_with_fewer_buttons(with_site, board):
    rig = with_site(board)
    win(rig)
    assert not rig.says("Challenge")
    rig.do("right")
    assert rig.where == ("Review" if board == "waveshare-1.14" else "Table")


def test_no_recent_games_offer_no_challenge(with_site):
    rig = with_site()
    rig.menu("Records", "Recent games")
    rig.do("right")
    assert rig.where == "Recent" and not rig.says("Challenge")


@pytest.mark.parametrize("site", ["", "https://example.org/".ljust(140, "x")])
def test_with_no_site_or_no_room_for_the_link_it_holds_the_shared_line(with_site, site):
    rig = with_site()
    rig.services.site = site
    win(rig)
    line = "Pico Golf, deal 2 (Standard): cleared with 5 to spare, 7 under par, no help."
    assert scan(card_for(rig)) == line


def test_a_game_that_is_not_over_is_only_its_deal(with_site):
    rig = with_site(rules="dead-king")
    rig.play("dd")
    assert scan(card_for(rig)) == SITE + "#deal=2&rules=dead-king" and rig.says("No score yet")
    rig.player.deal(3, RULE_SETS[0])
    assert scan(card_for(rig, rig.player.recent[-1])) == SITE + "#deal=2&rules=dead-king"
    assert rig.says("35")


def test_after_an_undo_it_is_still_the_game_that_counted(with_site):
    rig = with_site()
    win(rig)
    rig.do("undo", "undo")
    assert scan(card_for(rig)) == DEAL_2 and rig.says("-5")


def test_a_daily_goes_by_its_date_and_a_hole_as_its_deal(with_site):
    rig = with_site(date=NOW)
    rig.player.deal_daily(day_number(*NOW), RULE_SETS[1])
    lose(rig.player)
    assert scan(card_for(rig)).startswith(SITE + "#daily=2027-03-14&rules=relaxed&vs=")
    assert rig.says(f"Deal {rig.game.deal}")
    for deal in (lambda: rig.player.start_round(42), lambda: deal_hole(rig.player, 0)):
        deal()
        lose(rig.player)
        link = scan(card_for(rig))
        assert link.startswith(f"{SITE}#deal={rig.game.deal}&") and "&vs=" in link


def test_the_longest_link_and_the_longest_line_fit_a_code(with_site):
    for rule_set in RULE_SETS:
        link = fragment(DAILY, LAST_DAY, rule_set, "z" * LONGEST_PACKED)
        assert LONGEST_SITE + len(link) <= MOST_QR_BYTES
    player = with_site(date=NOW).player
    player.deal_daily(day_number(*NOW), RULE_SETS[3])
    player.diary.note_score(day_number(*NOW), 3, 0)
    worst = player.make_result(player.attempt, -10)._replace(
        hints=999, undos=999, helped=True, par=10, first=1
    )
    line = Invitation(player, worst).line()
    assert "999 undos (first try: cleared with none" in line and len(line) <= MOST_QR_BYTES
