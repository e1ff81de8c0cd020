"""What the steps work out without the usual libraries, and the words that they need."""

import ast
import random
import re
from urllib.parse import quote

import pytest

from golf_firmware import SAVE_FOLDER
from golf_tools.build.board import build_files
from golf_tools.device.words import NEWS, TROUBLES, WARNINGS
from golf_tools.image.volume import make_volume
from golf_tools.paths import AGENT
from golf_tools.saves.full_save import full_save
from golf_tools.steps.blocks import BLOCK, bytes_used
from golf_tools.steps.site import site_address
from support.boards import BOARDS
from support.pico_w import under
from support.saves import released_files, with_old_dailies


def blocks_too_many(sizes):
    """By the reckoning, against a real littlefs that is given the files in order of name."""
    volume = make_volume(2000, {path: bytes(sizes[path]) for path in sorted(sizes)})
    return bytes_used(sizes) // BLOCK - volume.used_block_count


@pytest.mark.parametrize(
    "files",
    [
        dict,
        lambda: build_files(BOARDS["picocalc"]) | full_save(years=10),
        lambda: released_files(1) | under(SAVE_FOLDER, with_old_dailies(1, years=10)),
        lambda: released_files(2) | under(SAVE_FOLDER, with_old_dailies(2, years=6)),
    ],
    ids=["nothing", "today", "release 1", "release 2"],
)
def test_a_game_and_its_save_are_reckoned_to_within_one_split_of_a_folder(files):
    assert abs(blocks_too_many({path: len(data) for path, data in files().items()})) <= 2


@pytest.mark.parametrize("seed", range(20))
def test_crowded_folders_are_reckoned_to_within_two_splits(seed):
    chance = random.Random(seed)
    sizes = {"empty/": 0}
    for number in range(chance.randrange(150)):
        folder = chance.choice(["", "lib/", "lib/deep/er/", "photos/"])
        name = f"{number:03}" + "x" * chance.randrange(30)
        sizes[folder + name] = chance.randrange(chance.choice([1, 100, 600, 9000]))
    assert abs(blocks_too_many(sizes)) <= 4


def test_a_sites_path_is_escaped_as_the_standard_library_would():
    for code in range(300):
        path = "/" + chr(code)
        escaped = quote(path, safe="/%~:@!$&()*+,;=")
        assert site_address("https", "a.example", "", path) == "https://a.example" + escaped


def kinds_used(*functions):
    """Each kind that the steps give to these, with the names of its facts."""
    kinds = {}
    for path in AGENT.parent.glob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and ast.unparse(call.func) in functions:
                kinds[call.args[0].value] = {keyword.arg for keyword in call.keywords}
    return kinds


def test_the_commands_and_the_page_have_words_for_every_kind_and_use_only_its_facts():
    script = (AGENT.parent.parent / "web/installer/page/words.js").read_text("utf-8")
    entries = re.findall(r'^  "?([\w-]+)"?: \((.*)\) =>', script, re.MULTILINE)
    on_the_page = {kind: set(re.findall(r"\w+", facts)) for kind, facts in entries}
    kinds = kinds_used("Trouble", "Refused", "host.tell") | {"lost": set()}
    words = TROUBLES | NEWS | WARNINGS
    assert set(words) == set(kinds)
    for kind, facts in kinds.items():
        assert set(re.findall(r"{(\w+)}", words[kind])) <= facts | {"port", "cure"}
        assert on_the_page[kind] <= facts | {"again"}
