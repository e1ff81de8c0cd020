"""How much of a Pico W's file system the game and a full save take, on real littlefs."""

from golf_firmware import SAVE_FOLDER
from golf_firmware.storage.error_log import LOG
from golf_tools.bench.report import kilobytes, row
from golf_tools.build.board import build_files
from golf_tools.errors import CheckFailed
from golf_tools.image.volume import BLOCK, PICO_W_BLOCKS, make_volume
from golf_tools.profiles import board_names, find_profile
from golf_tools.saves.full_save import full_save

_LEAST_FREE = 128 * 1024
_YEARS = 10


def run() -> None:
    print("Flash of a Pico W, on littlefs", flush=True)
    builds = {name: build_files(find_profile(name)) for name in board_names()}
    board = max(builds, key=lambda name: make_volume(PICO_W_BLOCKS, builds[name]).used_block_count)
    game = builds[board]
    alone, both = (
        make_volume(PICO_W_BLOCKS, files).used_block_count * BLOCK
        for files in (game, game | full_save(_YEARS) | {f"{SAVE_FOLDER}/{LOG}": bytes(BLOCK)})
    )
    row(
        f"{board}, the largest: {len(game)} files of {kilobytes(sum(map(len, game.values())))}",
        kilobytes(alone),
    )
    row(f"a full save, with {_YEARS} years of dailies", kilobytes(both - alone))
    free = PICO_W_BLOCKS * BLOCK - both
    row(f"free, of {kilobytes(PICO_W_BLOCKS * BLOCK)}", kilobytes(free))
    if free < _LEAST_FREE:
        raise CheckFailed(f"less than {kilobytes(_LEAST_FREE)} of the flash stays free")
