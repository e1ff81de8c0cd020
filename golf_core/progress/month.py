"""How a run of dailies went."""

from golf_core.deals.deal_table import pars_of
from golf_core.deals.schedule import daily_deals
from golf_core.game.rules import RuleSet
from golf_core.progress.diary import AT_PAR, CLEARED, NOT_PLAYED, WATCHED, Diary


def sum_up(diary: Diary, days: range, rule_set: RuleSet) -> tuple[int, int, int]:
    """How many of these days were played, how many made par, and how many were cleared."""
    played = at_par = 0
    cleared = []  # the days
    lowest = []  # and their scores
    for day in days:
        standing, aid = diary.standing(day, rule_set.index)
        if standing != NOT_PLAYED:
            played += 1
        if standing == AT_PAR:
            at_par += 1
        elif standing == CLEARED and aid != WATCHED:
            scores = diary.scores(day, rule_set.index)
            assert scores
            cleared.append(day)
            lowest.append(scores[1])
    # A clear can be over par, and the diary does not say which are.
    for score, par in zip(lowest, pars_of(daily_deals(cleared, rule_set), rule_set)):
        if score <= par:
            at_par += 1
    return played, at_par, len(cleared)
