import pytest

from golf_tools.sim.chip import Chip
from golf_tools.sim.desktop import Simulator
from support.boards import BOARDS, every_board, every_kind
from support.reference import SLOW_DEAL
from support.shapes_on_screen import shapes


def edges(rig, button, *times):
    """Close the contact at the first time, open it at the second, and so on."""
    for count, ms in enumerate(times):
        rig.sim.clock.after(ms, lambda closed=count % 2 == 0: rig.sim.set_button(button, closed))


@every_kind
def test_five_edges_in_five_ms_move_one_card(power_on, board):
    rig = power_on(board, deal=2)
    edges(rig, "a", 1, 2, 3, 4.5, 6, 90, 91, 92, 93, 95)
    rig.sim.run(1000)
    assert rig.game.moves == "3"


def test_taps_during_a_repaint_are_kept_in_order(power_on):
    rig = power_on(deal=2)
    edges(rig, "a", 1, 3)
    edges(rig, "b", 5, 7)
    rig.app.scene.forget()
    rig.app.draw()
    assert not any(line.grounded for line in rig.sim.chip.lines) and rig.game.moves == ""
    rig.sim.settle()
    assert rig.game.moves == "3d"


def test_a_tap_during_a_search_is_acted_on_at_the_next_step(power_on):
    rig = power_on(deal=SLOW_DEAL, rules="relaxed")
    rig.sim.run(30)
    assert not rig.services.coach.known
    edges(rig, "b", 0.5, 1.5)
    rig.sim.step()
    rig.sim.step()
    assert rig.game.moves == "d"


@pytest.mark.parametrize("board", ["waveshare-1.3", "waveshare-1.14"])
def test_a_tap_inside_a_400_ms_erase_is_not_lost(power_on, board):
    rig = power_on(board, deal=2)
    replace, erases = rig.sim.folder.replace, [400]

    def slow(*file):
        if erases:
            edges(rig, "b", 100, 101, 102, 180)
            rig.sim.chip.stall(erases.pop())
        replace(*file)

    rig.sim.folder.replace = slow
    rig.do("ok")
    assert rig.game.moves == "3d"


@pytest.mark.parametrize("ms", [0, 0.002, 0.05, 0.3])
def test_glitches_on_the_wires_are_not_presses_and_hide_none(power_on, ms):
    rig = power_on(deal=2)
    for button in rig.profile["buttons"]:
        edges(rig, button, 1, 1 + ms, 6, 6 + ms)
    rig.sim.run(300)
    assert (rig.where, rig.game.moves, rig.player.attempt.helped) == ("Table", "", False)
    edges(rig, "b", 1, 1 + ms, 2, 2 + ms, 3, 60)
    rig.sim.run(300)
    assert rig.game.moves == "d"


def test_a_glitch_that_is_over_before_its_interrupt_runs_is_not_a_press(power_on):
    rig = power_on(deal=2)
    line = rig.sim.chip.lines[rig.profile["buttons"]["b"]]
    line.handler(line)
    rig.sim.run(300)
    assert rig.game.moves == ""


@pytest.mark.parametrize("board", ["waveshare-1.3", "waveshare-1.14"])
def test_a_back_too_many_draws_nothing_but_tapping_on_or_another_button_ends_that(power_on, board):
    rig = power_on(board, deal=2)
    rig.menu("How to play")
    drawn = []
    for _ in range(5):
        rig.sim.press("b")
        rig.sim.run(200)
        drawn.append(len(rig.game.moves))
    assert (rig.where, drawn) == ("Table", [0, 0, 0, 0, 1])
    rig.do("menu", "back", "undo")
    assert rig.game.moves == ""
    rig.do("menu", "back", "ok", "draw")
    assert rig.game.moves == "3d"


def test_a_storm_of_glitches_in_a_busy_spell_crowds_out_no_press(power_on):
    rig = power_on(deal=2)
    for start in range(0, 400, 100):
        bounces = [start + n + part for n in range(1, 30) for part in (0, 0.1)]
        edges(rig, "b", *bounces, start + 30, start + 60)
    rig.sim.chip.work(500_000)
    rig.sim.settle()
    assert rig.game.moves == "dddd"


@pytest.mark.parametrize("gap_ms", [100, 250, 420])
def test_a_second_tap_survives_the_save_that_the_first_set_off(power_on, gap_ms):
    rig = power_on("display-pack-2")
    rig.menu("Round of nine", "New round")
    rig.play_out()
    replace = rig.sim.folder.replace
    rig.sim.folder.replace = lambda *file: (rig.sim.chip.stall(400), replace(*file))
    edges(rig, "a", 1, 60, gap_ms, gap_ms + 60)
    rig.sim.run(3000)
    assert rig.where == "Table" and rig.says("Hole 2")


def test_a_skewed_push_of_the_stick_does_one_thing(power_on):
    rig = power_on(deal=2)
    edges(rig, "right", 1, 80)
    edges(rig, "up", 8, 120)
    edges(rig, "press", 30, 60)
    rig.sim.run(300)
    assert (rig.where, rig.game.moves, rig.screen.cursor) == ("Table", "", 4)


@pytest.mark.parametrize(("board", "button"), [("waveshare-1.3", "x"), ("waveshare-1.14", "b")])
def test_undo_repeats_while_it_is_held(power_on, board, button):
    rig = power_on(board, deal=2)
    rig.play("d" * 12)
    rig.sim.tap(button, 1300)
    assert 2 <= len(rig.game.moves) <= 7


def test_only_a_button_with_a_held_meaning_waits_for_release(power_on):
    rig = power_on("waveshare-1.14", deal=2)
    for button, expected in (("a", "3"), ("b", "3")):
        rig.sim.set_button(button, closed=True)
        rig.sim.run(200)
        assert rig.game.moves == expected
        rig.sim.set_button(button, closed=False)
        rig.sim.run(50)
    assert rig.game.moves == "3d"


def test_a_held_button_does_not_repeat_into_the_next_screen(power_on):
    rig = power_on("display-pack", deal=2)
    rig.sim.tap("y", 2000)
    assert (rig.where, rig.screen.chosen, rig.player.attempt.hints) == ("Menu", 1, 0)


def test_buttons_work_after_the_tick_counter_has_gone_half_way_round(power_on):
    rig = power_on(deal=2)
    rig.change("Sleep after", "Sleep after", "Sleep after")
    for _ in range(3):
        rig.sim.clock.advance(400_000_000 * 1000)
        rig.sim.run(100)
        rig.play("d")
    assert rig.game.moves == "ddd"


def test_corner_prompts_are_beside_their_buttons(power_on):
    rig = power_on("display-pack-2")
    corners = {s.text: (s.x > 160, s.y > 120) for s in shapes(rig.app)}
    labels = ("Play", "Move", "Undo", "Hint, hold: Menu")
    assert [corners[label] for label in labels] == [(0, 0), (0, 1), (1, 0), (1, 1)]


@every_board
def test_the_table_names_a_button_for_each_action(power_on, board):
    rig = power_on(board, deal=2)
    assert all(rig.says(label) for label in ("Play", "Undo", "Hint", "Menu"))


def test_the_self_test_opens_if_a_button_is_closed_at_power_on(tmp_path):
    chip, profile = Chip(), BOARDS["waveshare-1.3"]
    chip.ground(profile["buttons"]["left"], grounded=True)
    sim = Simulator(profile, tmp_path, chip=chip)
    sim.app.start()
    sim.run(3000)
    picture = sim.picture()
    assert sim.app.nav.stack[-1].name == "SelfTest"
    assert (picture[[0, -1]] == 255).all() and (picture[:, [0, -1]] == 255).all()
    assert [list(picture[50, x]) for x in (30, 90, 150)] == [[255, 0, 0], [0, 255, 0], [0, 0, 255]]
    sim.tap("up")
    assert not (sim.picture() == picture).all()
    sim.tap("a", 1200)
    assert len(sim.app.nav.stack) == 1 and sim.services.player.attempt.game.moves == ""


def test_two_taps_inside_one_collection_are_two_presses(power_on):
    """Only a hard interrupt runs while MicroPython is outside bytecode."""
    rig = power_on(deal=2)
    edges(rig, "b", 1, 8, 28, 34)
    rig.sim.chip.work(37_000)
    rig.sim.settle()
    assert rig.game.moves == "dd"
