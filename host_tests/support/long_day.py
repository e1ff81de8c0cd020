"""Plays a seeded mix of everything by a board's controls, and holds it to the umpire's count."""

import datetime
import random
from collections import Counter
from contextlib import suppress

import pytest

from golf_core import Game
from golf_core.deals.dates import day_number
from golf_core.game.position import replay
from golf_tools.sim.desktop import TimedFolder
from support.power_cut import PowerCut, Supply
from support.reference import RULE_NAMES, careless, winning_line
from support.tour import check_stars_and_handicap
from support.umpire import DAILY, FREE, HOLE, TOUR, Go, Umpire

FIRST_DATE = (2026, 12, 25)
_DEALS = (2, 3, 5)  # few, so that they meet their own help again
_WEIGHTS = {
    "play_a_little": 8,
    "play_out": 10,
    "end_in_a_power_cut": 3,
    "undo": 5,
    "restart": 2,
    "redo": 2,
    "hint": 2,
    "show_me": 2,
    "review": 3,
    "play_on_from_recent": 1,
    "again": 4,
    "carry_on": 7,
    "new_game": 1,
    "numbered": 3,
    "daily": 4,
    "round": 3,
    "tour": 3,
    "end_hole": 2,
    "back_to_game": 1,
    "other_rules": 1,
    "open_stock": 1,
    "reset": 0.4,
    "power_cut": 3,
    "next_day": 2,
}


class NotNow(Exception):
    pass


def _needs(condition):
    if not condition:
        raise NotNow


class LongDay:
    def __init__(self, rig, seed):
        self.rig, self._rng, self.umpire = rig, random.Random(seed), Umpire()
        self.umpire.today = day_number(*FIRST_DATE)
        self.done = Counter()
        self._serials = [None, None, None, None]
        self._round_serial, self._holes = None, []
        self._follow_deals()

    @property
    def go(self):
        return self.umpire.slots[self.rig.player.active]

    def run(self, steps):
        for _ in range(steps):
            (name,) = self._rng.choices(list(_WEIGHTS), list(_WEIGHTS.values()))
            with suppress(NotNow):
                getattr(self, "_" + name)()
                self.done[name] += 1
            self.rig.leave()
            self._follow_deals()
            self._check(name)

    def _follow_deals(self):
        """It sees which deals the game has put out, and nothing of how they count."""
        player, umpire = self.rig.player, self.umpire
        ended = False
        if player.round and player.round.serial != self._round_serial:
            self._round_serial, self._holes = player.round.serial, []
        elif player.round and len(player.round.scores) > len(self._holes):
            ended = True
            self._holes.append(umpire.slots[HOLE])
        for slot in (HOLE, DAILY, TOUR, FREE):
            new = player.slots[slot]
            if (new and new.serial) == self._serials[slot]:
                continue
            self._serials[slot] = new and new.serial
            deal = new and (new.game.deal, new.game.rules)
            helped = new and umpire.must_have_help(slot, deal, new.occasion)
            umpire.leave(slot, ended and slot == HOLE)
            if new:
                helped = new.helped if helped is None else helped
                umpire.slots[slot] = Go(slot, Game(*deal), new.occasion, helped)

    def _check(self, step):
        player, umpire = self.rig.player, self.umpire
        for go, attempt in zip(umpire.slots, player.slots, strict=True):
            assert (go and go.game.moves) == (attempt and attempt.game.moves), step
        for tally, rules in zip(player.records.tallies, RULE_NAMES, strict=True):
            expected = umpire.records(rules)
            found = {name: getattr(tally, name) for name in expected} | {"lowest": tally.lowest[:2]}
            assert found == expected, step
        recent = [(r.deal, RULE_NAMES[r.rules_index], r.score, r.helped) for r in player.recent]
        assert recent == [(*go.deal, go.score, go.helped) for go in umpire.recent], step
        for day in range(umpire.today - 4, umpire.today + 1):
            for index, rules in enumerate(RULE_NAMES):
                scores = umpire.days.get((day, rules))
                assert player.diary.scores(day, index) == (scores and (scores[0], min(scores))), (
                    step
                )
        assert player.diary.streak_on(umpire.today) == umpire.streak(), step
        check_stars_and_handicap(player.records, umpire)
        if player.round:
            assert player.round.scores == [go.score for go in self._holes], step
            assert player.round.helped == any(go.helped for go in self._holes), step
        if self.rig.where == "Result":
            assert self.rig.says(f"You {self.go.score}"), step
            assert not (self.go.helped and self.rig.says("No help")), step

    def _play(self, moves):
        go = self.go
        self.rig.play(moves)
        for move in moves:
            self.umpire.play(go, move)

    def _rest_of_a_game(self):
        game = replay(*self.go.deal, self.go.game.moves)
        line = self._rng.random() < 0.5 and winning_line(game)
        return line or careless(game, self._rng, 0.2).moves[len(self.go.game.moves) :]

    def _play_a_little(self):
        self._play(self._rest_of_a_game()[: self._rng.randint(1, 6)])

    def _play_out(self):
        self._play(self._rest_of_a_game())

    def _end_in_a_power_cut(self):
        """At one of the writes that follow the last move. The move is kept whole, or not at all."""
        moves = self._rest_of_a_game()
        supply = Supply(writes=self._rng.randrange(3))
        _needs(moves)
        self._play(moves[:-1])
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(TimedFolder, "replace", supply.powering(TimedFolder.replace))
            with suppress(PowerCut):
                self.rig.play(moves[-1])
        self._power_cut()
        if self.rig.game.moves != self.go.game.moves:
            self.umpire.play(self.go, moves[-1])

    def _went_back(self):
        assert self.rig.player.attempt.serial == self._serials[self.go.slot], "the same game"
        self.umpire.go_back(self.go, len(self.rig.game.moves))

    def _undo(self):
        _needs(self.go.game.moves)
        self.rig.do(*["undo"] * min(self._rng.randint(1, 8), len(self.go.game.moves)))
        self._went_back()

    def _restart(self):
        _needs(self.go.game.moves)
        self.rig.menu("This game", "Restart")
        self.rig.agree()
        self._went_back()

    def _redo(self):
        moves = self.rig.game.history[len(self.rig.game.moves) :][:8]
        _needs(moves)
        self.rig.menu("This game", *["Redo"] * len(moves))
        for move in moves:
            self.umpire.play(self.go, move)

    def _hint(self):
        _needs(self.rig.where == "Table")
        self.rig.do("hint")
        self.umpire.help(self.go)
        if self.rig.says("Go back") and self._rng.random() < 0.7:
            self.rig.do("ok")
            self._went_back()

    def _show_me(self):
        self.rig.menu("This game", "Show me")
        self.rig.agree()
        self.rig.sim.run(self._rng.choice((0, 3000, 45_000)))
        self.umpire.help(self.go)

    def _choose_go_back(self):
        _needs("Go back" in [row[0] for row in self.rig.screen.rows])
        self.rig.choose("Go back")

    def _review(self):
        _needs(self.rig.where == "Result")
        self.rig.do(self.rig.services.controls.review)
        if self._rng.random() < 0.5:
            self._choose_go_back()
            self._went_back()

    def _play_on_from_recent(self):
        _needs(self.umpire.recent)
        self.rig.menu("Records", "Recent games")
        self.rig.do("ok")
        self._choose_go_back()
        self.rig.agree()
        self._follow_deals()
        for move in self.rig.game.moves:
            self.go.game.play(move)
        self.umpire.help(self.go)

    def _again(self):
        _needs(self.rig.where == "Result")
        before = self.go
        self.rig.do(self.rig.services.controls.again)
        self.rig.agree()
        if before.slot == HOLE:
            self._went_back()
        else:
            self._follow_deals()
            assert self.go is not before and self.go.deal == before.deal

    def _carry_on(self):
        _needs(self.rig.where == "Result")
        self.rig.do("ok")

    def _new_game(self):
        self.rig.new_game()
        self.rig.agree()

    def _numbered(self):
        self.rig.deal(self._rng.choice(_DEALS))

    def _daily(self):
        self.rig.menu("Today's deal")
        self.rig.do(*["left"] * (self._rng.random() < 0.25), "ok")
        self.rig.agree()

    def _round(self):
        going = self.umpire.slots[HOLE] and self._rng.random() < 0.9
        self.rig.menu("Round of nine", "Carry on" if going else "New round")
        self.rig.agree()

    def _end_hole(self):
        _needs(self.go.slot == HOLE)
        self.rig.menu("Round of nine", "End this hole")
        self.rig.agree()

    def _tour(self):
        self.rig.menu("Tour")
        self.rig.do("ok")
        if self._rng.random() < 0.5:
            self.rig.pick(self._rng.randrange(3))
        else:
            self.rig.do("ok")
        self.rig.agree()

    def _back_to_game(self):
        _needs(self.go.slot != FREE and self.umpire.slots[FREE].game.cards_left)
        self.rig.menu("New game", "Carry on")

    def _other_rules(self):
        self.rig.change("Kings with Aces")

    def _open_stock(self):
        self.rig.change("Open stock")
        self.rig.change("Open stock")
        if self.go.game.legal_moves():
            self.umpire.help(self.go)

    def _reset(self):
        self.rig.menu("Records", self.rig.player.rule_set.title)
        self.rig.do("ok")
        self.rig.agree()
        self.umpire.erase(self.rig.player.rule_set.name)

    def _power_cut(self):
        days = datetime.timedelta(self.umpire.today - day_number(*FIRST_DATE))
        self.rig.cut_power(date=(datetime.date(*FIRST_DATE) + days).timetuple()[:3])
        self.rig.sim.settle()

    def _next_day(self):
        self.umpire.today += 1
        self._power_cut()
