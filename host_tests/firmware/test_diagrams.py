"""The diagrams of cards in the help: each is true, is drawn as it is written, and fits its page."""

import re
from itertools import combinations

import pytest

from golf_core.deals.endings import THEMES
from golf_core.game.rules import RULE_SETS
from golf_core.progress.settings import FOUR_COLOURS
from golf_firmware.gfx import theme
from golf_firmware.screens.pages import PagesScreen
from golf_tools.bake import assets
from support.boards import every_layout_and_phone
from support.shapes_on_screen import colliding_texts, ink, is_on_a_card, shapes_in

RULES = [rule_set.name for rule_set in RULE_SETS]
RANKS = "A23456789TJQK"
CARD = r"[A2-9TJQK][CDHS]"
TEXTS = assets.read_texts()
# Each diagram's key, its sentence, and its rows as they are written.
DIAGRAMS = [
    (key, sentence, rows.strip().replace("> ", "run:").split("\n"))
    for key, text in TEXTS.items()
    for sentence, rows in re.findall(r"^([^|].*)((?:\n\|.*)+)", text, re.MULTILINE)
]
ILLUSTRATED = list(dict.fromkeys(key for key, _, _ in DIAGRAMS))


def fits(card, pile, rules):
    """From the table of rule sets in docs/playing.md."""
    if pile is None:
        return rules == "putt-putt"
    if pile[0] == "K" and rules == "dead-king":
        return False
    apart = abs(RANKS.index(card[0]) - RANKS.index(pile[0]))
    return apart == 1 or (apart == 12 and rules in ("relaxed", "putt-putt"))


def groups(row):
    """Each one's kind, its cards, and what follows its colon."""
    for word in row.split()[1:]:
        kind, _, rest = word.rpartition(":")
        yield kind, re.findall(CARD, rest), rest


def untruths(row, rules):
    wrong = []
    pile = stock = None
    left = 0
    for kind, cards, rest in groups(row):
        card = cards[-1] if cards else None
        if kind in ("run", "yes", "no") and fits(card, pile, rules) == (kind == "no"):
            wrong.append(rest)
        if kind in ("pile", "draw", "run"):
            pile = card
        elif kind == "stock":
            stock = int(rest)
        elif kind == "score" and int(rest) != (left or -stock):
            wrong.append(rest)
        else:
            left += len(cards)
    named = re.findall(CARD, row)
    return wrong + [card for card in set(named) if named.count(card) > 1]


def test_every_diagram_is_true_under_its_rule_set_or_else_under_all_four():
    assert sum(len(rows) for _, _, rows in DIAGRAMS) == "".join(TEXTS.values()).count("|") > 20
    for key, _, rows in DIAGRAMS:
        for rules in [key] if key in RULES else RULES:
            assert not [row for row in rows if untruths(row, rules)], (key, rules)


@pytest.mark.parametrize(
    ("row", "wrong"),
    [
        ("| pile:7S yes:9H no:8C", ["9H", "8C"]),
        ("| pile:QS run:KH run:AC", ["AC"]),
        ("| pile:7S draw:2C yes:8H/3D yes:6H", ["6H"]),
        ("| stock:2 9H score:-2", ["-2"]),
        ("| pile:7S run:8S run:7S", ["7S"]),
    ],
)
def test_an_untrue_diagram_would_be_caught(row, wrong):
    assert untruths(row, "standard") == wrong


def clears(pile, columns, stock, *, may_hold_back):
    """By trying every order of play, under Standard."""
    if not any(columns):
        return True
    after = [
        (column[-1], [*columns[:n], column[:-1], *columns[n + 1 :]], stock)
        for n, column in enumerate(columns)
        if column and fits(column[-1], pile, "standard")
    ]
    if stock and (may_hold_back or not after):
        after.append((stock[0], columns, stock[1:]))
    return any(clears(*position, may_hold_back=may_hold_back) for position in after)


def rows_of(key):
    (rows,) = [rows for own, _, rows in DIAGRAMS if own == key]
    return [list(groups(row)) for row in rows]


@pytest.mark.parametrize("key", ["theme-whole-run", "theme-shorter-run"])
def test_two_ways_to_play_have_the_same_cards_and_only_the_first_plays_them_all(key):
    first, second = ([(kind, card) for kind, (card,), _ in row] for row in rows_of(key))
    assert sorted(card for _, card in first) == sorted(card for _, card in second)
    given = [[group for group in row if group[0] in ("pile", "draw")] for row in (first, second)]
    assert given[0] == given[1]
    assert "no" not in dict(first) and "no" in dict(second)


def test_the_diagram_of_holding_back_cannot_be_cleared_in_any_other_way():
    table, run = rows_of("theme-hold-back")
    (pile,), *columns = [cards for _, cards, _ in table]
    drawn, *played = [card for _, (card,), _ in run]
    assert sorted(played) == sorted(card for column in columns for card in column)
    assert clears(pile, columns, [drawn], may_hold_back=True)
    assert not clears(pile, columns, [drawn], may_hold_back=False)


def page_shapes(rig):
    rig.app.draw()
    return list(shapes_in(rig.screen.items()))


def cards_shown(rig):
    """The name and the ink of each card on the page, in the order of drawing."""
    indexes = [shape for shape in page_shapes(rig) if is_on_a_card(rig.app, shape)]
    return [(RANKS[s.data[0]] + "CDHS"[(s.data[1] - 13) % 4], s.colour) for s in indexes]


def check_page(rig):
    layout = rig.services.layout
    drawn = page_shapes(rig)
    for shape in drawn:
        assert shape.x + shape.width <= layout.width, shape
        inked_rows = shape.y + ink(layout.font_file, shape).nonzero()[0]
        assert layout.top < inked_rows.min() and inked_rows.max() < layout.bottom, shape
    names = [shape for shape in drawn if shape.text in ("Pile", "Draw", "Stock", "Score")]
    for one, other in combinations(names, 2):
        assert one.y != other.y or other.x - one.x - one.width >= 3, (one, other)
    assert not colliding_texts(rig.app)


@every_layout_and_phone
def test_every_diagram_is_drawn_as_written_on_the_page_of_its_sentence(power_on, board):
    rig = power_on(board)
    rig.app.nav.open(PagesScreen, "All", *ILLUSTRATED)
    seen = []
    while rig.where == "Pages":
        check_page(rig)
        texts = [shape.text for shape in page_shapes(rig)]
        here = [diagram for diagram in DIAGRAMS if diagram[1] in " ".join(texts)]
        written = " ".join(row for _, _, rows in here for row in rows)
        assert [name for name, _ in cards_shown(rig)] == re.findall(CARD, written)
        signs = {theme.TICK: "yes:", theme.CROSS: "no:", theme.ARROWS["right"]: "run:"}
        marks = [signs[text] for text in texts if text in signs]
        assert marks == re.findall("yes:|no:|run:", written)
        assert [s.colour for s in page_shapes(rig)].count(theme.RING) == written.count("(")
        seen += here
        rig.do("ok")
    assert seen == DIAGRAMS


@every_layout_and_phone
def test_a_text_of_many_pages_loses_no_word_forwards_or_back(power_on, board):
    rig = power_on(board)
    keys = ("hints", "unwinnable")
    rig.app.nav.open(PagesScreen, "Long", *keys)
    pages = []
    while True:
        check_page(rig)
        pages.append([shape.text for shape in page_shapes(rig)])
        if rig.says("Done"):
            break
        rig.do("down")
    assert rig.says(f"{len(pages)}/{len(pages)}")
    assert " ".join(map(" ".join, pages)).split() == " ".join(map(TEXTS.get, keys)).split()
    rig.do("down")  # there is no page beyond the last, or before the first
    for lines in [*reversed(pages), pages[0]]:
        assert [shape.text for shape in page_shapes(rig)] == lines
        rig.do("up")


@every_layout_and_phone
def test_each_theme_opens_with_one_page_that_has_cards_and_leads_on(power_on, board):
    rig = power_on(board)
    started = []
    for name in THEMES:
        started.clear()
        for action, expected in (("back", []), ("ok", ["Table"])):
            key = "theme-" + name
            rig.app.nav.open(PagesScreen, "Theme", key, then=lambda: started.append(rig.where))
            assert len(cards_shown(rig)) >= 4 and rig.says("Start")
            rig.do(action)
            assert (rig.where, started) == ("Table", expected)


@pytest.mark.parametrize("rule_set", RULE_SETS, ids=RULES)
def test_every_page_of_how_to_play_has_cards_and_only_the_rules_in_play(power_on, rule_set):
    rig = power_on("waveshare-1.14", deal=1, rules=rule_set.name)
    rig.menu("How to play", "The basics")
    named = []
    while rig.where == "Pages":
        assert cards_shown(rig)
        named += [other for other in RULE_SETS if rig.says(other.title + ":")]
        rig.do("ok")
    assert named == [rule_set]


def test_a_diagram_has_four_colours_if_the_table_has(power_on):
    rig = power_on()
    for setting, (club, diamond, heart, spade) in enumerate(
        (theme.TWO_COLOURS, theme.FOUR_COLOURS)
    ):
        rig.player.choose(FOUR_COLOURS, setting)
        rig.menu("How to play", "The basics")
        inks = {name[1]: colour for name, colour in cards_shown(rig)}
        assert inks == {"C": club, "D": diamond, "H": heart, "S": spade}
        rig.leave()


def test_a_screen_reader_hears_each_row_after_its_sentence(power_on):
    rig = power_on()
    rig.app.nav.open(PagesScreen, "Theme", "theme-hold-back")
    assert [line.strip() for line in rig.screen.describe().lines] == [
        "To save a card that fits, draw.",
        "The pile has the 5 of spades. You can play the 6 of hearts (ringed). "
        "A column has the 7 of clubs, over the 5 of diamonds.",
        "Draw the 8 of diamonds. Play the 7 of clubs. Play the 6 of hearts (ringed). "
        "Play the 5 of diamonds.",
    ]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("| pile:7S", "needs a sentence"),
        ("A.\n| heap:7S", "no kind 'heap'"),
        ("A.\n| pile:10S", "'10S' is not a card"),
        ("A.\n| 2S 3S 4S 5S 6S 7S 8S", "too wide"),
        ("A.\n| 2S/3S/4S/5S\n| 6S/7S/8S/9S", "too tall"),
    ],
)
def test_the_baker_refuses_a_diagram_that_it_cannot_read_or_fit(monkeypatch, text, complaint):
    monkeypatch.setattr(assets, "read_texts", lambda: {"bad": text})
    with pytest.raises(ValueError, match=rf"\[bad\].*{complaint}"):
        assets.bake_all()
