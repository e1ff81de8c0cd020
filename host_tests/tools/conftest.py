import pytest

from support.pty_board import PtyBoard


@pytest.fixture
def flash(tmp_path):
    (tmp_path / "board").mkdir()
    return tmp_path / "board"


@pytest.fixture
def plug_in(interpreter, flash):
    boards = []

    def plug(*arguments, **options):
        boards.append(PtyBoard(interpreter, flash, *arguments, **options))
        return boards[-1].port

    yield plug
    for board in boards:
        board.close()
