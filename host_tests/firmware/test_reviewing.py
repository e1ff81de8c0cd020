"""The review and the caddie's reasons, by buttons."""

import random

import pytest

from golf_core import Caddie, Game
from golf_core.advice.choice import CREDIT, MISTAKE, TURNING_POINT, Choice
from golf_core.advice.reasons import COLUMN, DRAWS, ENDS, SCARCE, STRANDS, Reason
from golf_core.game.position import MOVES, replay
from golf_core.game.rules import RULE_SETS
from golf_core.progress.settings import CADDIE
from golf_firmware.gfx import theme
from golf_firmware.screens.choice import ChoiceScreen
from golf_firmware.text.reason_words import in_words
from golf_firmware.text.score_words import golf_word
from golf_firmware.text.words import RANK_WORDS
from golf_tools.players import models
from golf_tools.players.compiled import compiled_caddie, follow
from golf_tools.players.games import played_by
from support.boards import every_kind, every_layout_and_phone
from support.reference import careless, plain_play_wins
from support.review_check import check_reason, checked_review
from support.shapes_on_screen import shapes, small_cards

CARELESS_LOSS = careless(Game(2), random.Random(1)).moves
FAIR_LOSS = played_by(models.CARELESS, RULE_SETS[0], 6115)
HELD_BACK = replay(5, "standard", "1477d6243d7d52121dd1d6dd4d534dd545ddd7662537331d26")

pytestmark = pytest.mark.usefixtures("shapes_only")


def reviewing(power_on, game, *board):
    rig = power_on(*board, deal=game.deal)
    for move in game.moves:
        rig.player.play(move)
    rig.services.flow.home()
    rig.do(rig.services.controls.review)
    return rig


def open_choice(rig, choice):
    rig.choose(next(row[0] for row in rig.screen.rows if row[0].endswith(f" {choice.made + 1}")))


def cards_with(rig, game, colour, step):
    """The cards that have a box of this colour along their top, from side to side."""
    left, top, width, _ = rig.services.layout.table.card
    across, down = step
    boxes = [shape for shape in shapes(rig.app) if shape.colour == colour and not shape.text]
    return {
        card
        for column, cards in enumerate(game.columns)
        for row, card in enumerate(cards)
        for box in boxes
        if (box.x, box.width) == (left + column * across, width)
        and 0 <= box.y - (top + row * down) <= 1
    }


def cards_taken(game, run):
    after = replay(game.deal, game.rules, game.moves + run)
    return set(sum(game.columns, ())) - set(sum(after.columns, ()))


@every_layout_and_phone
def test_each_choice_says_why_and_marks_its_run_and_the_cards_that_it_speaks_of(power_on, board):
    rig = reviewing(power_on, FAIR_LOSS, board)
    step = rig.services.layout.spots("caption").step
    told = checked_review(FAIR_LOSS)
    assert any(reason for _, reason, _, _ in told)
    for choice, reason, why, what_follows in told:
        before = replay(FAIR_LOSS.deal, "standard", FAIR_LOSS.moves[: choice.made])
        tints = (theme.YOURS, theme.BETTER)
        yours, others = reversed(tints) if choice.kind == CREDIT else tints
        open_choice(rig, choice)
        assert why in " ".join(rig.texts())
        assert cards_with(rig, before, yours, step) == cards_taken(before, choice.played)
        ringed = set() if not reason else set(reason.cards)
        if reason and reason.instead and choice.kind == CREDIT:
            ringed = set(reason.instead)
        assert cards_with(rig, before, theme.RING, step) >= ringed
        rings = [shape for shape in shapes(rig.app) if shape.colour == theme.RING]
        assert len(rings) == 4 * len(ringed)
        rig.do("right")
        assert what_follows in " ".join(rig.texts())
        after = replay(FAIR_LOSS.deal, "standard", before.moves + choice.other)
        run = [RANK_WORDS[card // 4] for card in reversed(after.piled(len(choice.other) + 1))]
        shown = small_cards(rig.app)
        assert shown == run[: len(shown)] and len(shown) >= min(len(run), 11)
        assert cards_with(rig, before, others, step) == cards_taken(before, choice.other)
        rig.do("back")
        assert why in " ".join(rig.texts()), "the list has the chosen row's reason too"


@every_kind
def test_try_it_keeps_the_better_run_marked_and_ok_alone_plays_it(power_on, board):
    rig = reviewing(power_on, FAIR_LOSS, board)
    choices = [choice for choice, *_ in checked_review(FAIR_LOSS)]
    choice = max(choices, key=lambda choice: len(choice.other))
    open_choice(rig, choice)
    rig.do("ok")
    step = rig.services.layout.table.step

    def marked():
        return cards_with(rig, rig.game, theme.BETTER, step)

    run = choice.other
    assert len(run) > 3 and rig.game.moves == FAIR_LOSS.moves[: choice.made]
    rig.play(choice.played[:1] or "d")
    assert not marked(), "off the run, nothing is marked"
    rig.do("menu", "back", "undo")
    for done in range(len(run)):
        assert marked() == cards_taken(rig.game, run[done:])
        rig.do("ok")
    assert rig.game.moves == FAIR_LOSS.moves[: choice.made] + run and not marked()


def test_a_lost_fair_deal_names_its_turning_point_and_the_caddie_clears_from_there(power_on):
    rig = reviewing(power_on, FAIR_LOSS)
    rig.choose(next(row[0] for row in rig.screen.rows if row[1] == "Turning point"))
    rig.do("ok")
    rig.change("Hints from")
    rig.follow_hints()
    assert rig.says("to spare")


def test_a_close_call_is_called_one(power_on):
    rig = reviewing(power_on, played_by(models.PLANNER, RULE_SETS[0], 2772))
    rig.choose(next(row[0] for row in rig.screen.rows if row[1] == "Close call"))
    rig.do("right")
    assert rig.says("It was a close call")


def test_a_card_held_back_gets_credit_and_there_is_nothing_to_try(power_on):
    rig = reviewing(power_on, HELD_BACK)
    rig.choose(next(row[0] for row in rig.screen.rows if row[1].startswith("Saved")))
    assert rig.says("Yours: a draw") and not rig.says("Try it")
    rig.do("ok", "right")
    assert rig.says("worse than you did") and rig.game.moves == HELD_BACK.moves


def longest_lessons():
    """Each kind of sentence, with the widest words that can stand in it."""
    queens, kings, tens, jacks = ([rank * 4 + s for s in range(4)] for rank in (11, 12, 9, 10))
    reasons = [Reason(STRANDS, n, 4, queens[:3], []) for n in (0, 2)]
    reasons += [Reason(STRANDS, 0, 4, tens[:1], []), Reason(STRANDS, 4, 8, jacks + kings[:3], [])]
    reasons += [Reason(STRANDS, 5, 8, tens + queens, []), Reason(SCARCE, 3, 8, queens[:3], [])]
    reasons += [Reason(COLUMN, 3, 0, [], []), Reason(DRAWS, 10, 14, [], [])]
    reasons += [Reason(ENDS, 2, 0, cards, []) for cards in (kings, kings[:1], [48, 0], [0, 1])]
    for kind, halves in ((MISTAKE, 21), (TURNING_POINT, 21), (TURNING_POINT, 0), (CREDIT, 20)):
        for played in ("", "7" * 5 + "6" * 5):
            choice = Choice(0, kind, played, "12345" * 3 + "666", halves)
            yield from ((choice, reason) for reason in (*reasons, None))


@every_layout_and_phone
def test_every_sentence_fits_its_panel_and_the_list(power_on, board):
    rig = reviewing(power_on, FAIR_LOSS, board)
    layout, review = rig.services.layout, rig.screen
    left, top, width, height = layout.spots("caption").panel

    def lines_of(sentence):
        rig.app.draw()
        white = [s for s in shapes(rig.app) if s.text[1:] and s.colour == theme.WHITE]
        lines = [shape for shape in white if shape.text in sentence and shape.y > layout.top]
        assert " ".join(shape.text for shape in lines) == sentence
        tops = [shape.y for shape in lines]
        assert all(b - a >= layout.small.cap + 3 for a, b in zip(tops, tops[1:], strict=False))
        return lines

    for told in in_words(Game(2), list(longest_lessons())):
        _, _, why, what_follows = told
        review._told = [told]
        review.refresh()
        review.chosen = 1
        assert all(s.y + s.height <= layout.bottom + 1 for s in lines_of(why)), why
        rig.app.nav.open(ChoiceScreen, Game(2), told, None)
        for sentence in (why, what_follows):
            for s in lines_of(sentence):
                assert left <= s.x and s.x + s.width <= left + width, sentence
                assert top - 1 <= s.y and s.y + s.height <= top + height + 1, sentence
            rig.screen.act("right")
        rig.app.nav.close()


@every_kind
def test_after_the_caddies_hint_hint_again_says_why_and_the_run_can_be_tried(power_on, board):
    rig = power_on(board, deal=FAIR_LOSS.deal)
    rig.player.choose(CADDIE, 1)
    rig.services.flow.home()
    reasons = hints = 0
    while rig.where == "Table":
        fitting, made = rig.game.legal_moves().rstrip("d"), rig.game.moves
        rig.do("hint")
        hints += 1
        assert rig.says("Why") == (len(fitting) > 1)
        if len(fitting) < 2:
            rig.do("ok")
            continue
        hinted = MOVES[rig.screen.cursor]
        follow(compiled_caddie(), ahead := replay(rig.game.deal, "standard", made))
        rig.do("hint")
        (_, run, why), *others = rig.screen.sides
        assert run == ahead.moves[len(made) :].split("d")[0] and run[0] == hinted
        assert why in " ".join(rig.texts())
        for _, other, _ in others:
            assert other[0] != hinted
            check_reason(rig.game, other, run, rig.screen.reason, why)
            reasons += bool(rig.screen.reason)
        rig.do(*["ok"] * (1 + len(run)))
        assert rig.game.moves == made + run
    assert reasons and rig.says("to spare") and rig.player.attempt.hints == hints


def test_leaving_why_before_it_has_an_answer_changes_nothing(power_on):
    rig = power_on(deal=2, rules="putt-putt")
    rig.change("Hints from")
    rig.do("hint")
    rig.sim.press("y")
    assert rig.says("Thinking...") and not rig.says("Try it")
    rig.sim.press("a")
    rig.do("back", "hint")
    assert rig.says("Caddie: play the") and rig.game.moves == ""


@every_kind
def test_the_review_of_a_loss_is_not_help_until_play_goes_on(power_on, board):
    rig = power_on(board, deal=2)
    rig.play(CARELESS_LOSS)
    left = rig.game.score()
    assert rig.says(f"{left} cards left") and rig.says(golf_word(left - 2))
    rig.do("hint")
    row = next(label for label, *_ in rig.screen.rows if "Move" in label)
    made = int(row.split()[-1]) - 1
    assert rig.says("to learn from")
    rig.choose(row)
    played = CARELESS_LOSS[made:].split("d")[0]
    assert rig.screen.describe().lines[1].startswith(f"Your run takes {len(played)} card")
    rig.do("right")
    assert rig.says("Better") and rig.says("points")
    rig.do("back", "back")
    assert rig.where == "Result" and not rig.player.knows_help(rig.player.attempt)
    rig.do("hint")
    rig.choose(row)
    rig.do("ok")
    assert (rig.where, rig.game.moves) == ("Table", CARELESS_LOSS[:made])
    assert rig.player.knows_help(rig.player.attempt)


def test_leaving_a_review_stops_its_work(power_on):
    rig = power_on(deal=2)
    rig.play(CARELESS_LOSS)
    rig.sim.press("y")
    assert rig.says("Looking at move")
    rig.sim.press("b")
    assert rig.where == "Result" and not rig.services.coach.step()


def test_a_review_that_a_question_interrupts_comes_to_the_same_choices(power_on):
    rig = power_on(deal=2)
    rig.play(CARELESS_LOSS)
    rig.do("ok", "draw")
    rig.menu("Records", "Recent games", "Deal 2")
    undisturbed = rig.texts()
    rig.do("back")
    rig.sim.press("a")
    while not rig.says("at move") or rig.says("at move 1"):
        rig.sim.step()
    rig.sim.press("a")  # Play again
    assert rig.says("Leave") and not rig.services.coach.step()
    rig.do("back")
    assert rig.texts() == undisturbed


def test_a_well_played_loss_blames_nothing_and_going_back_has_a_plain_win(power_on):
    follow(Caddie(), game := Game(2))
    rig = power_on(deal=2)
    rig.play(game.moves)
    rig.do("hint")
    assert rig.says("Well played")
    rig.choose("Go back")
    assert rig.says("Solver: not the") and plain_play_wins(replay(2, "standard", rig.game.moves))


def test_a_deal_that_could_never_be_cleared_offers_no_way_back(power_on):
    rig = power_on(deal=1)
    rig.play_out()
    rig.do("hint")
    assert rig.says("No clear was possible") and not rig.says("Go back")


def test_a_recent_game_is_reviewed_and_played_on_as_a_new_go(power_on):
    rig = power_on(deal=2)
    rig.play(CARELESS_LOSS)
    rig.do("ok", "draw")
    rig.cut_power()
    rig.menu("Records", "Recent games", "Deal 2")
    row = next(label for label, *_ in rig.screen.rows if "Move" in label)
    rig.choose(row)
    rig.do("ok")
    assert rig.says("Leave")
    rig.do("ok")
    rig.cut_power()
    assert (rig.game.deal, rig.game.moves) == (2, CARELESS_LOSS[: int(row.split()[-1]) - 1])
    assert rig.player.attempt.helped and not rig.player.recent[0].helped
