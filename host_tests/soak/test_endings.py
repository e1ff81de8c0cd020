"""The whole search for the endings of Practice."""

from pathlib import Path

from golf_core.deals import endings


def test_the_build_finds_the_games_own_endings_again(command, tmp_path):
    assert command("practice", "build", "--file", tmp_path / "found.bin")[0] == 0
    assert (tmp_path / "found.bin").read_bytes() == Path(endings.PATH).read_bytes()
