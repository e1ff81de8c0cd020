"""The two lines under a daily's result: the streak, and its month so far."""

from golf_core.deals import dates
from golf_core.progress.month import sum_up
from golf_core.progress.player import Player
from golf_firmware.text.words import dotted, month_word


def daily_notes(
    player: Player, standing: str, aid: str, handicap: tuple[str, ...]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Each line is in full and then more briefly, and so is the news of the `handicap`."""
    day = player.attempt.occasion
    today = max(player.last_day or 0, day)
    year, month, date = dates.date_of(day)
    first = day - date + 1
    days = range(first, min(first + dates.month_length(year, month), today + 1))
    played, at_par, cleared = sum_up(player.diary, days, player.attempt.game.rule_set)
    streak = f"Streak {player.diary.streak_on(today)}"
    line: tuple[str, ...] = (dotted(standing, aid, streak), dotted(aid, streak))
    if handicap:
        _, brief, briefest = handicap
        line = (dotted(aid, streak, brief), dotted(streak, brief), dotted(streak, briefest), brief)
    so_far = f"{month_word(month)}: {played}/{len(days)}"
    counts = f", {at_par} par, {cleared} clear"
    return line, (so_far + " played" + counts, so_far + counts)
