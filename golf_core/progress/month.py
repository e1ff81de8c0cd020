"""How a run of dailies went. It is loaded only to be shown."""

from golf_core.deals.deal_table import pars_of
from golf_core.deals.schedule import daily_deals
from golf_core.game.rules import RuleSet
from golf_core.progress.diary import AT_PAR, CLEARED, WATCHED, Diary


def sum_up(diary: Diary, days: range, rule_set: RuleSet) -> tuple[int, int, int]:
    """How many of these days were played; at par or better; cleared."""
    played = at_par = 0
    cleared, lowest = [], []
    for day in days:
        scores = diary.scores(day, rule_set.index)
        if not scores:
            continue
        played += 1
        standing, aid = diary.standing(day, rule_set.index)
        at_par += standing == AT_PAR
        if standing == CLEARED and aid != WATCHED:
            cleared.append(day)
            lowest.append(scores[1])
    # A clear can be over par, and the diary does not say which are.
    for score, par in zip(lowest, pars_of(daily_deals(cleared, rule_set), rule_set)):
        at_par += score <= par
    return played, at_par, len(cleared)
