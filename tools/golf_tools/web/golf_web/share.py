"""What Share sends: a line, and a link from its # on."""

from golf_core.deals.deal_table import look_up
from golf_core.deals.endings import COUNT
from golf_core.deals.schedule import daily_deal
from golf_core.game.rules import RuleSet
from golf_core.progress.attempt import DAILY, HOLE, Attempt, Round
from golf_core.progress.player import Player
from golf_core.progress.records import Result
from golf_core.progress.ticks import count_ticks
from golf_firmware.text.invitation import HELP_WORDS, Invitation, fragment, score_told, shared_line
from golf_firmware.text.score_words import against_par, counted
from golf_firmware.text.words import day_word
from golf_firmware.ui.screen import Screen

from .rivals import Rivals


def _round_told(round_: Round, hole: Attempt | None) -> str:
    """A hole that has ended is counted, though it is not yet on the scorecard."""
    scores, helped = round_.scores, round_.helped
    if hole and hole.counted is not None:
        scores, helped = scores + [hole.counted], helped or hole.helped
    if not scores:
        return ""
    standing = against_par(sum(scores) - sum(round_.pars()[: len(scores)])).lower()
    aid = "with help" if helped else "no help"
    return f"{sum(scores)} after {counted(len(scores), 'hole')}, {standing}, {aid}"


def _share_round(round_: Round, hole: Attempt | None) -> tuple[str, str]:
    line = shared_line(f"round {round_.number}", round_.rule_set, _round_told(round_, hole))
    return line, fragment(HOLE, round_.number, round_.rule_set)


def _share_day(player: Player, day: int, rule_set: RuleSet) -> tuple[str, str]:
    """With the day's lowest score, and with the game that made it, if that is a recent one."""
    scores = player.diary.scores(day, rule_set.index)
    told, link = "", fragment(DAILY, day, rule_set)
    if scores:
        first, lowest = scores
        par = look_up(daily_deal(day, rule_set), rule_set)[1]
        aid = HELP_WORDS[player.diary.standing(day, rule_set.index)[1]]
        told = score_told(lowest, par, aid, first)
        wanted = (DAILY, day, rule_set.index, lowest)
        games = [r for r in player.recent if (r.slot, r.occasion, r.rules_index, r.score) == wanted]
        if games:
            link = Invitation(player, games[0]).link()
    return shared_line("daily of " + day_word(day), rule_set, told), link


def _share_game(player: Player, recent: Result | None, rivals: Rivals) -> tuple[str, str]:
    """A game of a deal that has a rival is a reply."""
    invitation = Invitation(player, recent)
    line = invitation.line()
    rival = rivals.of(invitation.deal, invitation.rule_set.name)
    if rival and invitation.result:
        lead = rival.score - invitation.result.score
        verb = "beats" if lead > 0 else "loses to" if lead else "ties with"
        line += f" That {verb} my rival's {rival.score}."
    return line, invitation.link()


def share(player: Player, screens: list[Screen], rivals: Rivals) -> tuple[str, str]:
    """Of what these open screens show, or else of the game on the table."""
    if any(screen.name == "Practice" for screen in screens):  # no link names an ending
        return f"Pico Golf, practice: {count_ticks(player.records)} of {COUNT} endings solved.", ""
    for screen in reversed(screens):  # a choice from a review lies over that review
        if recent := screen.recent_on_show():
            return _share_game(player, recent, rivals)
    top = screens[-1]
    occasion = top.game_to_share()
    if occasion and occasion[0] == DAILY:
        return _share_day(player, occasion[1], occasion[2])
    mid_hole = player.active == HOLE and player.attempt.counted is None
    if player.round and (occasion or (mid_hole and top.name != "Challenge")):
        return _share_round(player.round, player.slots[HOLE])
    return _share_game(player, None, rivals)
