import itertools
import time

import numpy as np
import pygame
import pytest

from golf_core.progress.settings import BRIGHTNESS, FLIP, SLEEP
from golf_firmware.screens.self_test import SelfTestScreen
from golf_tools.profiles import find_profile
from golf_tools.window import smooth
from golf_tools.window.case import GOLD, portrait
from golf_tools.window.case_plan import first_size, plan_for
from golf_tools.window.legend import legend_for
from golf_tools.window.loop import Window, open_display
from golf_tools.window.magnifier import Magnifier
from support.boards import BOARDS, every_board, every_case, every_kind
from support.reference import DEAL_2_WIN
from support.wired import TOUCH_WITHOUT_IRQ, WIRED, wired

SIZES = [(333, 251), (300, 900), (1400, 300), (640, 640), (1920, 1043), (3840, 2100)]
FOCUS_LOST = (pygame.WINDOWFOCUSLOST, {})
MOUSE_UP = (pygame.MOUSEBUTTONUP, {"button": 1, "pos": (0, 0)})


def down(code, mod=0, scancode=0):
    return pygame.KEYDOWN, {"key": code, "mod": mod, "scancode": scancode}


def up(code):
    return pygame.KEYUP, {"key": code}


def key(code, **more):
    return down(code, **more), up(code)


def typed(letters):
    return [event for letter in letters for event in key(ord(letter))]


def mouse_down(point, button=1):
    return pygame.MOUSEBUTTONDOWN, {"button": button, "pos": point}


def wheel(notches):
    return pygame.MOUSEWHEEL, {"y": notches}


def pixels(surface):
    return pygame.surfarray.array3d(surface).swapaxes(0, 1).astype(int)


class Desk:
    def __init__(self, rig):
        open_display()
        self.rig, self.window = rig, Window(rig.sim)

    @property
    def plan(self):
        return self.window.case.plan

    def send(self, *events, ms=600):
        for kind, fields in events:
            self.window.handle(pygame.event.Event(kind, fields))
        self.rig.sim.run(ms)

    def resize(self, size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.window.paint()

    def seen(self, rect):
        self.window.paint()
        return pixels(self.window.screen.subsurface(rect))

    def glass(self):
        """The pixel at the middle of each dot."""
        shown, (width, height) = self.seen(self.plan.glass), self.rig.profile["size"]
        rows = (np.arange(height) + 0.5) * shown.shape[0] / height
        columns = (np.arange(width) + 0.5) * shown.shape[1] / width
        return shown[rows.astype(int)][:, columns.astype(int)]

    def gold(self):
        self.window.paint()
        buttons = self.plan.buttons
        return [n for n in buttons if (self.seen(buttons[n]) == GOLD).all(axis=2).mean() > 0.3]

    def spy(self):
        """Collects what is posted, in place of the firmware."""
        posted = []
        self.rig.services.direct.post = posted.append
        return posted

    def flip(self):
        self.rig.player.choose(FLIP, 1)
        self.rig.app.draw()


@pytest.fixture
def sit(power_on):
    def make(board="waveshare-1.3"):
        desk = Desk(power_on(board, deal=2, animation=False))
        return desk.rig, desk

    return make


@pytest.mark.parametrize(
    ("board", "play"), [("waveshare-1.3", pygame.K_SPACE), ("display-pack", pygame.K_q)]
)
def test_keys_play_even_when_they_arrive_all_at_once(power_on, board, play):
    rig = power_on(board, deal=2)
    Desk(rig).send(*key(play), *key(play), *key(play))
    assert rig.game.moves == "3d2"


def test_buttons_and_typed_keys_keep_their_order_and_none_is_lost(sit):
    rig, desk = sit()
    desk.send(*typed("3b2b6x" + "du" * 10), ms=2000)
    assert (rig.game.moves, rig.player.attempt.undos) == ("3d2d", 11)


@every_kind
def test_the_keys_that_people_try(sit, board):
    rig, desk = sit(board)
    desk.send(*typed("3d"), *key(pygame.K_KP2), *key(pygame.K_SPACE), *key(pygame.K_RETURN))
    assert rig.game.moves == "3d221"
    desk.send(*typed("u"), *key(pygame.K_z, mod=pygame.KMOD_LCTRL))
    desk.send(*key(pygame.K_z, mod=pygame.KMOD_LGUI), *key(pygame.K_DOWN), *key(pygame.K_LEFT))
    assert (rig.game.moves, rig.screen.cursor) == ("3d", 1)
    desk.send(*typed("h"), ms=1500)
    assert rig.player.attempt.hints == 1
    desk.send(*typed("n"), *key(pygame.K_KP_ENTER))
    assert rig.game.deal != 2


@every_kind
def test_a_deal_number_is_typed_even_on_azerty(sit, board):
    rig, desk = sit(board)
    rig.menu("New game", "Deal number")
    top_row = [*key(ord("&"), scancode=pygame.KSCAN_1), *key(ord("à"), scancode=pygame.KSCAN_0)]
    desk.send(*top_row, *typed("98"), *key(pygame.K_BACKSPACE), *key(pygame.K_RETURN))
    assert rig.game.deal == 109


def test_letters_go_by_place_only_on_a_keyboard_that_has_no_latin_ones(sit):
    _, desk = sit()
    posted = desk.spy()
    desk.send(*key(ord("г"), scancode=pygame.KSCAN_U), *key(ord(","), scancode=pygame.KSCAN_M))
    desk.send(*key(pygame.K_h, scancode=pygame.KSCAN_J, mod=pygame.KMOD_CAPS | pygame.KMOD_NUM))
    assert posted == ["u", "h"]


@every_kind
def test_escape_goes_back_or_opens_the_menu_and_never_draws(sit, board):
    rig, desk = sit(board)
    rig.do("menu")
    for where in ("Table", "Menu", "Table"):
        desk.send(*key(pygame.K_ESCAPE), ms=1000)
        assert rig.where == where
    assert (rig.game.moves, rig.screen.cursor) == ("", 2)


@every_kind
def test_a_chord_does_nothing(sit, board):
    rig, desk = sit(board)
    posted = desk.spy()
    for mod in (pygame.KMOD_LALT, pygame.KMOD_RCTRL, pygame.KMOD_LGUI):
        for code in (pygame.K_TAB, pygame.K_RETURN, pygame.K_LEFT, *map(ord, "3dhaq")):
            desk.send(*key(code, mod=mod), ms=100)
    desk.send(*key(pygame.K_z, mod=pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT))
    assert (posted, rig.game.moves) == ([], "")


@pytest.mark.parametrize("board", ["waveshare-1.3", "display-pack"])
def test_only_arrows_and_undo_repeat_and_only_while_held(sit, board):
    _, desk = sit(board)
    posted = desk.spy()
    repeating = [pygame.key.key_code(n) for n in ("up", "down", "left", "right", "u", "backspace")]
    for code in (*repeating, pygame.K_RETURN, pygame.K_ESCAPE, *map(ord, " 3dhn")):
        desk.send(down(code), down(code), ms=350)
        assert len(posted) == 1
        desk.send(ms=350)
        desk.send(up(code))
        assert len(posted) == (4 if code in repeating else 1)
        posted.clear()


def test_a_held_key_does_not_repeat_into_the_next_screen(sit):
    rig, desk = sit()
    desk.send(*typed("3d"), *key(pygame.K_ESCAPE), down(pygame.K_BACKSPACE), ms=1500)
    assert (rig.where, rig.game.moves) == ("Table", "3d")


def test_what_a_two_button_board_says_to_hold_can_be_held(sit):
    rig, desk = sit("waveshare-1.14")
    desk.send(*typed("3"), down(pygame.K_b), ms=480)
    desk.send(up(pygame.K_b), down(pygame.K_DOWN), ms=1500)
    assert (rig.game.moves, rig.player.attempt.hints) == ("", 1)


@pytest.mark.parametrize(
    ("board", "letters"),
    [("waveshare-1.3", "abxy"), ("waveshare-1.14", "ab"), ("display-pack-2", "qaws")],
)
def test_each_button_shows_the_key_that_holds_it_down(sit, monkeypatch, board, letters):
    rig, desk = sit(board)
    written = {}
    monkeypatch.setattr(smooth, "text", lambda _, __, at, words, *___: written.update({words: at}))
    for letter, name in zip(letters, "abxy", strict=False):
        desk.send(down(ord(letter)), ms=200)
        assert rig.services.buttons.closed() == desk.gold() == [name]
        assert desk.plan.button_at(written[letter.upper()].center) == name
        desk.send(up(ord(letter)), ms=100)
        assert rig.services.buttons.closed() == desk.gold() == []
    assert {"1–7", "Arrows", "Enter", "U", "H", "N", "Esc"} <= set(written)


@every_kind
def test_the_self_test_sees_each_button_that_the_mouse_holds(sit, board):
    rig, desk = sit(board)
    rig.app.nav.open(SelfTestScreen)
    for name in rig.profile["buttons"]:
        desk.send(mouse_down(desk.plan.buttons[name].center), ms=200)
        assert rig.services.buttons.closed() == desk.gold() == [name]
        desk.send(MOUSE_UP, ms=100)
    assert rig.screen._seen == set(rig.profile["buttons"]) and not rig.services.buttons.closed()


def test_a_button_stays_down_until_its_last_holder_lets_go(sit):
    rig, desk = sit()
    desk.send(down(pygame.K_a), mouse_down(desk.plan.buttons["a"].center), up(pygame.K_a))
    assert (rig.services.buttons.closed(), rig.game.moves) == (["a"], "3")


@every_kind
def test_losing_focus_lets_go_of_everything(sit, board):
    rig, desk = sit(board)
    posted = desk.spy()
    held = down(pygame.K_a), mouse_down(desk.plan.buttons["a"].center), down(pygame.K_LEFT)
    desk.send(*held, ms=200)
    assert rig.services.buttons.closed() and desk.gold()
    desk.send(FOCUS_LOST, ms=1000)
    assert (rig.services.buttons.closed(), desk.gold(), posted) == ([], [], ["left"])
    desk.send(*key(pygame.K_LEFT))
    assert posted == ["left", "left"]


@every_kind
@pytest.mark.parametrize("flipped", [False, True])
def test_a_click_plays_the_card_under_it(sit, board, flipped):
    rig, desk = sit(board)
    if flipped:
        desk.flip()
    desk.resize((555, 777))
    glass, (width, height) = desk.plan.glass, rig.profile["size"]
    y = height // 3
    x = next(x for x in range(width) if rig.screen.view.place_at(x, y) == 2)  # its very edge
    for dot, button, moves in ((x - 1, 1, ""), (x, 3, ""), (x, 1, "3")):
        point = (glass.x + int((dot + 0.5) * glass.w / width), glass.y + glass.h // 3)
        desk.send(mouse_down(point, button), MOUSE_UP)
        assert rig.game.moves == moves


def test_a_click_on_the_bare_case_does_nothing(sit):
    rig, desk = sit()
    posted = desk.spy()
    for point in ((0, 0), desk.plan.legend.center, desk.plan.glass.bottomright):
        desk.send(mouse_down(point), ms=100)
        assert (posted, rig.services.buttons.closed()) == ([], [])


@every_kind
def test_a_flipped_board_is_shown_and_pressed_the_right_way_up(sit, board):
    rig, desk = sit(board)
    rig.app.draw()
    upright = desk.glass()
    desk.flip()
    assert (desk.glass() == upright).all() and (rig.sim.picture() != upright).any()
    desk.send(mouse_down(desk.plan.buttons["a"].center), MOUSE_UP)
    assert rig.game.moves == "3"


@every_kind
def test_the_wheel_scrolls_lists_and_leaves_the_table_alone(sit, board):
    rig, desk = sit(board)
    desk.send(wheel(1), wheel(-1))
    assert (rig.where, rig.screen.cursor) == ("Table", 2)
    rig.do("menu")
    first = rig.screen.chosen
    desk.send(wheel(-2), wheel(0), wheel(-1), wheel(1))
    assert rig.screen.chosen == first + 2
    acts = []
    rig.screen.act = acts.append
    desk.send(*[wheel(-50)] * 3)
    assert 1 < len(acts) < 10


def test_a_gamepads_buttons_and_stick_work(sit):
    rig, desk = sit()
    button = {"button": pygame.CONTROLLER_BUTTON_B}
    desk.send((pygame.CONTROLLERBUTTONDOWN, button), (pygame.CONTROLLERBUTTONUP, button))
    pushes = [{"axis": pygame.CONTROLLER_AXIS_LEFTY, "value": value} for value in (-30000, 0)]
    desk.send(*[(pygame.CONTROLLERAXISMOTION, push) for push in pushes])
    assert (rig.game.moves, rig.where) == ("d", "Menu")


def test_a_gamepads_stick_stands_for_the_arrows_on_a_board_with_none(sit):
    _, desk = sit("display-pack")
    posted = desk.spy()
    pushes = [{"axis": pygame.CONTROLLER_AXIS_LEFTX, "value": v} for v in (30000, 15000, 30000, 0)]
    desk.send(*[(pygame.CONTROLLERAXISMOTION, push) for push in pushes])
    assert posted == ["right"]


@every_case
@pytest.mark.parametrize("size", SIZES)
def test_the_case_fills_the_window_with_everything_in_its_place(board, size):
    profile = BOARDS[board]
    _, body, glass, legend, buttons = plan_for(profile, size)
    assert pygame.Rect((0, 0), size).contains(body)
    assert max(body.w / size[0], body.h / size[1]) > 0.97
    assert max(glass.w / size[0], glass.h / size[1]) > 0.64
    assert glass.w / glass.h == pytest.approx(profile["size"][0] / profile["size"][1], 0.01)
    assert set(buttons) == set(profile["buttons"])
    assert all(body.contains(rect) for rect in (glass, legend, *buttons.values()))
    assert not glass.collideobjects([legend, *buttons.values()])
    assert not legend.collideobjects(list(buttons.values()))
    for one, other in itertools.combinations(buttons.values(), 2):
        assert pygame.Vector2(one.center).distance_to(other.center) >= one.w
    left = {name for name in buttons if buttons[name].right < glass.centerx}
    if "up" in buttons:
        assert left == set(buttons) - set("abxy")
        assert buttons["up"].y < buttons["down"].y and buttons["left"].x < buttons["right"].x
    elif buttons:
        corners = glass.topleft, glass.bottomleft, glass.topright, glass.bottomright
        for name, corner in zip("abxy", corners, strict=True):
            assert pygame.Vector2(corner).distance_to(buttons[name].center) < glass.w / 6


@every_board
@pytest.mark.parametrize("desktop", [(800, 480), (1366, 768), (1920, 1080), (3840, 2160)])
def test_it_opens_large_but_within_the_desktop(board, desktop):
    width, height = first_size(BOARDS[board], desktop)
    assert 0.25 < max(width / desktop[0], height / desktop[1]) <= 0.91


@every_kind
def test_the_window_shows_the_panel_at_full_brightness_at_any_size(sit, board):
    rig, desk = sit(board)
    assert (desk.glass() == rig.sim.picture()).all()
    assert len(np.unique(desk.seen(desk.plan.legend))) > 10
    for size in ((1, 1), (2, 500), (500, 3), (40, 30), (230, 170)):
        desk.resize(size)
        desk.send(mouse_down((0, 0)), MOUSE_UP, ms=0)
    small = desk.seen(desk.plan.glass)
    assert abs(small.mean(axis=(0, 1)) - rig.sim.picture().mean(axis=(0, 1))).max() < 4
    desk.resize((901, 707))
    desk.send(*typed("3d"))
    assert (desk.glass() == rig.sim.picture()).all()
    rig.player.choose(BRIGHTNESS, 0)
    desk.send()
    assert 0.4 < desk.glass().mean() / rig.sim.picture().mean() < 0.7


def test_a_home_wired_board_gets_its_own_buttons(sit, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(
        'base = "waveshare-1.3"\n'
        "buttons = { a = 15, b = 17, up = 2, down = 18, left = 16, right = 20 }"
    )
    rig, desk = sit(find_profile(str(path)))
    desk.send(*typed("xya"), down(pygame.K_LEFT), down(pygame.K_RETURN), ms=0)
    assert desk.gold() == ["left"] and len(desk.plan.buttons) == 6


@pytest.mark.parametrize("size", [(24, 12), (37, 19), (55, 28), (96, 48)])
def test_each_pixel_is_the_mean_of_the_dots_under_it_after_any_change(size):
    onto = pygame.Surface(size, depth=32)
    magnifier, random = Magnifier(onto.get_rect()), np.random.default_rng(1)
    picture = random.integers(0, 256, (12, 24, 3), np.uint8)
    magnifier.draw(onto, picture)
    for y, x in ((0, 0), (11, 23), (5, 7), (6, 0)):
        picture[y, x] ^= 128
        (area,) = magnifier.draw(onto, picture)
        fine = picture.repeat(size[1], 0).repeat(size[0], 1).reshape(size[1], 12, size[0], 24, 3)
        assert abs(pixels(onto) - fine.mean(axis=(1, 3))).max() < 4 and area.w < 6


def test_an_idle_window_paints_nothing_until_it_is_uncovered(sit):
    _, desk = sit()
    whole = desk.window.screen.get_rect()
    before = desk.seen(whole)
    desk.window.screen.fill(0)
    desk.send()
    assert not desk.seen(whole).any()
    desk.send((pygame.WINDOWEXPOSED, {}))
    assert (desk.seen(whole) == before).all()


def test_asking_a_touch_chip_with_no_irq_does_not_repaint_the_window(sit, monkeypatch):
    _, desk = sit(wired(TOUCH_WITHOUT_IRQ))
    desk.window.paint()
    shown = []
    monkeypatch.setattr(desk.window.case, "show", lambda _, picture: shown.append(picture) or [])
    for events, repaints in (((), 0), (typed("d"), 1)):
        desk.send(*events)
        desk.window.paint()
        assert len(shown) == repaints


@every_kind
def test_it_never_dims_or_sleeps(sit, board):
    rig, desk = sit(board)
    rig.player.choose(SLEEP, 0)
    light = rig.sim.backlight()
    for _ in range(7):
        desk.send(ms=10_000)
        assert rig.sim.backlight() == light
    rig.sim.clock.advance(3600 * 10**6)  # the laptop's lid was shut
    desk.send()
    assert (desk.glass() == rig.sim.picture()).all() and desk.glass().any()


def test_it_has_a_title_and_an_icon(sit, monkeypatch):
    icons = []
    monkeypatch.setattr(pygame.display, "set_icon", icons.append)
    sit("picopad")
    assert pygame.display.get_caption()[0].startswith("Pico Golf – Pajenicko Picopad")
    assert len(np.unique(pixels(icons[0]).reshape(-1, 3), axis=0)) > 20


def test_lettering_falls_back_to_pygames_own_font(monkeypatch, tmp_path):
    assert "Barlow" in smooth.font.__wrapped__(20, "Bold").name
    monkeypatch.setattr(smooth, "_FONTS", tmp_path)
    assert smooth.font.__wrapped__(20, "Bold").size("Play")[0] > 20


def test_the_manuals_picture_is_the_window(sit):
    rig, desk = sit()
    picture = portrait(rig.profile, rig.sim.picture(), legend_for(rig.screen))
    desk.resize(picture.shape[1::-1])
    assert (desk.seen(desk.window.screen.get_rect()) == picture).all()


def test_the_loop_runs_in_real_time_until_the_window_is_closed(power_on):
    rig = power_on(deal=2)
    window = Desk(rig).window
    for kind, fields in key(pygame.K_b):
        pygame.event.post(pygame.event.Event(kind, fields))
    rig.sim.clock.after(200, lambda: pygame.event.post(pygame.event.Event(pygame.QUIT)))
    started = time.monotonic()
    window.run()
    assert rig.game.moves == "d" and time.monotonic() - started > 0.1


@pytest.mark.parametrize("kind", WIRED)
def test_keys_clicks_and_a_gamepad_play_in_order_on_every_kind_of_input(power_on, kind):
    rig = power_on(WIRED[kind], deal=2)
    desk = Desk(rig)
    desk.window.paint()
    assert set(desk.plan.buttons) == set(rig.services.buttons.wiring)
    glass, (x, y, width, height) = desk.plan.glass, rig.services.layout.table.stock_zone
    scale = glass.w / 320
    stock = (glass.x + int((x + width / 2) * scale), glass.y + int((y + height / 2) * scale))
    pad_b = [
        (event, {"button": pygame.CONTROLLER_BUTTON_B})
        for event in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
    ]
    desk.send(mouse_down((1, 1)), MOUSE_UP, *typed("3"), mouse_down(stock), MOUSE_UP)
    desk.send(*typed("du"), *pad_b)
    assert rig.game.moves == "3dd"


@pytest.mark.parametrize(("kind", "fault"), [("keyboard", "jammed"), ("touch", "stuck")])
def test_the_window_works_a_boards_own_keyboard_and_touch(power_on, kind, fault):
    rig = power_on(WIRED[kind], deal=2)
    desk = Desk(rig)
    setattr(getattr(rig.sim.inputs, kind), fault, True if kind == "keyboard" else 0)
    rig.sim.run(1000)
    posted = desk.spy()
    desk.send(*typed("d") if kind == "keyboard" else (mouse_down(desk.plan.glass.center), MOUSE_UP))
    assert (rig.where, posted) == ("Dialog", [])


def test_the_legend_gives_the_key_of_each_prompt_and_follows_the_screen(sit):
    rig, desk = sit()
    at_the_table = desk.seen(desk.plan.legend)
    rig.play(DEAL_2_WIN)
    assert dict(legend_for(rig.screen)) == {
        "Enter": "Next",
        "Left": "Again",
        "U": "Undo",
        "H": "Review",
        "Esc": "Menu",
        "Right": "Challenge",
    }
    assert (desk.seen(desk.plan.legend) != at_the_table).any()
    desk.send(*key(pygame.K_LEFT))
    assert legend_for(rig.screen)[:3] == (("1–7", "Column"), ("Enter", "Play"), ("D", "Draw"))
    assert (desk.seen(desk.plan.legend) == at_the_table).all()


@every_kind
def test_y_answers_a_question_though_the_board_may_have_a_y_button(sit, board):
    rig, desk = sit(board)
    rig.play("3d2d644ddddd")
    rig.do("hint")
    assert legend_for(rig.screen) == (("Y", "Go back"), ("N", "Stay here"))
    desk.send(*typed("y"))
    assert rig.game.moves == "3d2d644d"
    desk.send(*typed("n"))
    assert rig.where == "Dialog"
    desk.send(*typed("y"))
    assert rig.game.deal != 2


def test_the_page_on_controls_has_the_keys_and_then_the_boards_own_controls(sit):
    rig, _ = sit()
    rig.menu("How to play", "Controls")
    pages = []
    while rig.where == "Pages":
        pages += rig.texts()
        rig.do("ok")
    words = " ".join(pages)
    assert words.index("1 to 7 play a column") < words.index("B always draws")
