"""The fit of the handicap's allowances."""

from pathlib import Path

from golf_core.progress import allowances


def test_the_games_allowances_are_the_ones_that_the_fit_gives(command):
    status, out, _ = command("allowances")
    lines = out.splitlines()
    rows = "\n".join(lines[1:5])
    assert status == 0 and f"_ALLOWANCES = (\n{rows}\n)" in Path(allowances.__file__).read_text()
    assert lines[-1].startswith("The whole Tour")
