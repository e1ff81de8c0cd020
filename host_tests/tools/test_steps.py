"""What `golf_tools.steps` works out for itself, since a browser has none of the usual libraries."""

import random
from urllib.parse import quote

import pytest

from golf_firmware import SAVE_FOLDER
from golf_tools.build.board import build_files
from golf_tools.image.volume import make_volume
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
