"""The browser against the simulator and CPython."""

import ast

import pytest

from golf_core import Caddie, Game, Search
from golf_core.game.position import replay
from golf_tools.bench.hints import positions
from golf_tools.web.chromium import size_of, stored
from golf_tools.web.firmware import for_browser
from golf_tools.web.kernels import translate
from support.boards import phone
from support.likeness import looks_like
from support.reference import DEAL_2_WIN, RULE_NAMES, hint

_KEYS = {"escape": "Escape", "enter": "Enter", "down": "ArrowDown", "right": "ArrowRight"}
_NOTE_SHAPES = """async () => {
  const page = document.querySelector("script[type=module]").src;
  const { prototype } = (await import(new URL("panel.js", page))).Panel, { take } = prototype;
  prototype.take = function (bytes) {
    window.shapes = [...bytes.subarray(2 + 8 * bytes[0])];
    take.call(this, bytes);
  };
}"""
_DRAW_AFRESH = "canvas => canvas.dispatchEvent(new Event('contextrestored'))"
_SMOOTHING = 64  # of 255. Chromium smooths a curve a little differently where a clip cuts it.
_RUN = """async (script) => {
  const page = document.querySelector("script[type=module]").src;
  const { startPython } = await import(new URL("python.js", page));
  window.python ??= await startPython();
  python.runPython(script);
  return python.globals.get("answer");
}"""
_ADVICE = """
from golf_core import Caddie, Search
from golf_core.game.position import replay
def advice(kind, position):
    adviser = (Search, Caddie)[kind]()
    adviser.start(replay(*position))
    while not adviser.step():
        pass
    return repr((adviser.move, adviser.work))
answer = ""
"""


@pytest.fixture
def in_python(new_tab):
    """Runs a script on the site's MicroPython, in a page with no game, and gives its `answer`."""
    tab = new_tab(errors=True)
    tab.page.route("**/page.js", lambda route: route.abort())
    tab.page.goto(tab.url)
    return lambda script: tab.page.evaluate(_RUN, for_browser(script))


@pytest.mark.parametrize(
    ("viewport", "size"),
    [((390, 750), (288, 480)), ((844, 390), (480, 240)), ((800, 900), (320, 320))],
    ids=str,
)
def test_every_picture_of_a_game_and_its_screens_is_the_simulators(
    new_tab, power_on, viewport, size
):
    rig = power_on(phone(*size), deal=2, date=(2027, 3, 14))
    width, height = viewport
    viewport = {"width": width, "height": height}
    tab = new_tab(save=stored(rig.data), viewport=viewport, device_scale_factor=1).open()
    tab.page.evaluate(_NOTE_SHAPES)
    assert size_of(tab.page) == size
    seen = set()

    def agree():
        """They have the same shapes, which look alike, and no earlier picture has left a trace."""
        wanted = list(b"".join(rig.app.scene.items))
        tab.until(lambda: tab.page.evaluate("window.shapes") == wanted)
        picture = tab.picture()
        assert looks_like(picture, rig.app, rig.sim.picture())
        tab.page.locator("canvas").evaluate(_DRAW_AFRESH)
        assert abs(tab.picture().astype(int) - picture).max() <= _SMOOTHING
        seen.add(rig.where)

    def type_on_both(*keys):
        for key in keys:
            rig.sim.post(key)
            tab.type(_KEYS.get(key, key))
            agree()

    type_on_both("1", "h", "escape", "down", "enter", "enter", "escape", "escape")
    type_on_both("down", "enter", "escape", *["down"] * 6, "enter", "enter")
    type_on_both("escape", "escape", "escape")
    for move in DEAL_2_WIN:
        rig.play(move)
        tab.play(move)
        agree()
    type_on_both("h")
    wordless = rig.sim.picture().copy()
    wordless[: rig.services.layout.top] = wordless[0, 0]
    assert not looks_like(wordless, rig.app, rig.sim.picture())
    assert " ".join(sorted(seen)) == "Calendar Course Menu Result Review Table ThisGame Tour Unseen"


def test_the_search_and_the_caddie_give_cpythons_moves_for_cpythons_work(in_python):
    in_python(_ADVICE)
    rows = [tuple(row[:3]) for row in positions()]
    assert len(rows) == 600
    for kind, adviser, tried in ((0, Search, rows), (1, Caddie, rows[::6])):
        for position in tried:
            here = adviser()
            move = hint(here, replay(*position))
            there = in_python(f"answer = advice({kind}, {position!r})")
            assert ast.literal_eval(there) == (move, here.work), position


def test_kernels_go_on_working_after_the_memory_has_grown(in_python):
    in_python(_ADVICE)
    ask = "answer = advice(0, (28, 'relaxed', ''))"
    first = in_python(ask)
    assert in_python("ballast = bytearray(40_000_000)\n" + ask) == first


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_the_hint_key_leads_along_the_simulators_win(new_tab, power_on, rules):
    rig = power_on(deal=2, rules=rules)
    tab, game = new_tab(save=stored(rig.data)).open(), Game(2, rules)
    while game.legal_moves():
        rig.do("hint", "ok")
        tab.type("h")
        tab.says("Solver")
        tab.type("Enter")
        game.play(rig.game.moves[-1])
        tab.shows(game) if game.legal_moves() else tab.says("to spare")
    assert game.cards_left == 0


def test_a_translation_has_a_picos_integers(new_tab):
    source = """
@micropython.viper
def sums(new: int, this: int) -> int:
    new, this = this, new
    total = 0
    for var in range(new):
        new -= 1
        total += var
    return (this * 65537 << 4) + -7 // 2 * total + (0 - this >> 1)
"""
    script = translate({"module": source})[1].replace("export default", "const make =")
    tab, this, new = new_tab(), 123_456_789, 5
    got = tab.page.evaluate(f"() => {{ {script}; return make(() => 8).sums({this}, {new}); }}")
    exact = (this * 65537 << 4) + -7 // 2 * sum(range(new)) + (-this >> 1)
    assert got == (exact + 2**31) % 2**32 - 2**31
