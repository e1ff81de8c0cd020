"""What a save holds, in a few lines, for a player who has to choose between two."""

from golf_core.deals.dates import year_of
from golf_core.progress.handicap import handicap_of
from golf_core.progress.player import Player
from golf_core.progress.stars import all_stars
from golf_core.progress.ticks import count_ticks
from golf_firmware.storage.inspection import Inspection
from golf_firmware.text.score_words import counted
from golf_firmware.text.words import day_word


def is_worth_keeping(player: Player) -> bool:
    has_moved = any(attempt and attempt.moved for attempt in player.slots)
    records = player.records
    has_handicap = handicap_of(records) is not None
    return has_moved or has_handicap or bool(player.recent or records.ticks or all_stars(records))


def _lines(saved: Inspection) -> list[str]:
    player, tallies = saved.player, saved.player.records.tallies
    games = sum([tally.games for tally in tallies])
    lines = [f"{counted(games, 'game')}, {sum([tally.clears for tally in tallies])} cleared"]
    days = [day for played in saved.dailies for day in played]
    if days:
        latest = f"{day_word(max(days))} {year_of(max(days))}"
        lines.append(f"{counted(len(days), 'daily deal')}, the latest on {latest}")
    if stars := all_stars(player.records):
        lines.append(counted(stars, "star") + " on the Tour")
    if (tenths := handicap_of(player.records)) is not None:
        lines.append("Handicap %.1f" % (tenths / 10))
    if solved := count_ticks(player.records):
        lines.append(counted(solved, "practice ending") + " solved")
    if attempt := player.slots[player.active]:
        game = attempt.game
        made = counted(len(game.moves), "move")
        lines.append(f"On the table: deal {game.deal} ({game.rule_set.title}), after {made}")
    if saved.losses:
        lines.append("It is damaged, and has lost " + "; ".join(saved.losses))
    return lines


def describe_save(files: dict[str, bytes]) -> dict[str, object]:
    """Its `lines`; or its `problem`, in words that follow its name."""
    saved = Inspection(files)
    if saved.newer:
        return {"problem": "is from a newer Pico Golf"}
    if not saved.readable:
        return {"problem": "holds no save that can be read"}
    return {"lines": _lines(saved)}
