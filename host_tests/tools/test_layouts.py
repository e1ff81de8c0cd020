"""The base layout, and what each size changes in it."""

import copy

import pytest

from golf_tools.layouts import (
    FILES,
    PHONE_SIZES,
    SIZES,
    lay_over,
    read_layout,
    read_sections,
    work_out,
)

every_size = pytest.mark.parametrize("size", FILES, ids=str)


def keys(layout):
    return {(name, key) for name in layout for key in layout[name]}


def test_no_board_is_given_a_phones_layout():
    assert PHONE_SIZES == [(288, 480), (480, 240)] and not set(PHONE_SIZES) & set(SIZES)


def test_every_layout_has_the_keys_of_the_base():
    assert len(FILES) == 8
    assert all(keys(read_layout(size)) == keys(read_sections()) for size in FILES)


def with_one_thing_less(own):
    """Each key, and each part of a text's place, with a copy of the file that lacks it."""
    for name, key in sorted(keys(own)):
        if isinstance(own[name][key], dict):
            for part in own[name][key]:
                less = copy.deepcopy(own)
                del less[name][key][part]
                yield f"{name}.{key}.{part}", less
        else:
            less = copy.deepcopy(own)
            del less[name][key]
            yield f"{name}.{key}", less


@every_size
def test_a_size_gives_only_what_differs(size):
    base = read_sections()
    whole = read_layout(size)
    needless = [
        thing
        for thing, less in with_one_thing_less(read_sections(FILES[size]))
        if work_out(lay_over(base, less), size) == whole
    ]
    assert not needless


@pytest.mark.parametrize(
    ("size", "x", "y", "panel"),
    [((128, 128), 64, 23, [2, 105, 124, 12]), ((480, 240), 240, 48, [16, 192, 448, 22])],
)
def test_a_new_section_of_formulas_needs_no_line_in_a_sizes_file(size, x, y, panel):
    section = {
        "panel": ["= margin", "= bottom - line", "= width - 2 * margin", "= line"],
        "count": {"font": "huge", "x": "= centre_of(new.panel)", "y": "= top + line"},
    }
    layout = lay_over(read_sections() | {"new": section}, read_sections(FILES[size]))
    count = {"font": "huge", "x": x, "y": y, "align": "left"}
    assert work_out(layout, size)["new"] == {"panel": panel, "count": count}


@pytest.mark.parametrize(
    ("own", "named"),
    [
        ({"table": {"stok": 1}}, "table.stok"),
        ({"tabel": {"stock": 1}}, "tabel.stock"),
        ({"table": {"tip": {"algin": "left"}}}, "table.tip.algin"),
    ],
)
def test_a_misspelt_key_is_named(own, named):
    with pytest.raises(ValueError, match=named):
        lay_over(read_sections(), own)
