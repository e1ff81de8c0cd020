"""The guide's four rules of counting, written from its words and apart from the game's own code.

Of the core it uses only `Game`, for which cards fit. It keeps every game ever played, and works
each figure out afresh from them.
"""

from dataclasses import dataclass, field

from golf_core import Game

FREE, DAILY, HOLE, TOUR = range(4)


@dataclass(eq=False)
class Go:
    slot: int
    game: Game
    day: int  # of a daily, or the place of a Tour hole
    help: bool  # has been given by now
    own_help: bool = False  # in this very game, before it first ended
    moved: bool = False
    on_its_day: bool = False
    finishes: list = field(default_factory=list)  # a score, and if it had help; each is lower
    erased: bool = False

    @property
    def deal(self):
        return self.game.deal, self.game.rules

    @property
    def score(self):
        return self.finishes[-1][0]

    @property
    def helped(self):
        return self.finishes[-1][1]


class Umpire:
    def __init__(self):
        self.slots = [None, None, None, None]
        self.counted = []  # in the order of their first scores
        self.recent = []
        self.left = []
        self.unlisted = []  # those left with help, that the recent games did not have
        self.days = {}  # every score that counted, by day and rules
        self.streak_days = set()
        self.today = 0

    def _count(self, go):
        score = go.game.score()
        if not go.finishes:
            self.counted.append(go)
        elif score >= go.score:
            return
        go.finishes.append((score, go.help or bool(go.finishes)))
        if go not in self.recent and not go.erased:
            self.recent = self.recent[-9:] + [go]
        if go.slot == DAILY:
            self.days.setdefault((go.day, go.game.rules), []).append(score)

    def play(self, go, move):
        go.game.play(move)
        go.moved = True
        go.on_its_day |= go.slot == DAILY and go.day == self.today
        if not go.game.legal_moves():
            self._count(go)
            if go.on_its_day and self.today <= go.day + 1:
                self.streak_days.add(go.day)

    def help(self, go):
        go.own_help |= not go.finishes
        for other in self.slots:
            if other and other.deal == go.deal:
                other.help = True

    def go_back(self, go, moves_kept):
        go.game.seek(moves_kept)
        self.help(go)

    def leave(self, slot, hole_ended=False):
        go, self.slots[slot] = self.slots[slot], None
        if go:
            self.left.append(go)
            if not go.finishes and (go.moved or hole_ended):
                self._count(go)
            if go.help and go not in self.recent:
                self.unlisted.append(go)

    def must_have_help(self, slot, deal, day):
        """True or False. None if the deal's help is so old that it may have been forgotten."""
        helped = [go for go in self.left + self.slots if go and go.help and go.deal == deal]
        for go in helped:
            in_the_diary = slot == go.slot == DAILY and day == go.day
            if in_the_diary or go in self.slots + self.recent + self.unlisted[-4:]:
                return True
        return None if helped else False

    def erase(self, rules):
        for go in self.counted:
            go.erased |= go.game.rules == rules
        self.recent = [go for go in self.recent if not go.erased]

    def records(self, rules):
        goes = [go for go in self.counted if go.game.rules == rules and not go.erased]
        runs = "".join("c" if go.finishes[0][0] <= 0 else " " for go in goes).split(" ")
        return {
            "games": len(goes),
            "clears": sum(go.score <= 0 for go in goes),
            "unaided": sum(go.finishes[0][0] <= 0 and not go.finishes[0][1] for go in goes),
            "total": sum(go.score for go in goes),
            "lowest": min((finish for go in goes for finish in go.finishes), default=(0, False)),
            "streak": len(runs[-1]),
            "longest_streak": max(map(len, runs)),
            "chart": [go.score for go in goes[-20:]],
            "chart_help": sum(go.helped << n for n, go in enumerate(goes[:-21:-1])),
        }

    def stars(self, par_of):
        """The most stars of each Tour hole that has been played, by its place."""
        most = {}
        for go in self.counted:
            if go.slot == TOUR:
                first, par = go.finishes[0][0], par_of(go.deal)
                stars = (go.score <= 0) + (first <= par) + (first < par)
                stars = min(stars, 1) if go.own_help else stars
                most[go.day] = max(most.get(go.day, 0), stars)
        return most

    def handicap_games(self, par_of):
        """The first game of each deal that has a par. A deal is forgotten after 80 others."""
        games, deals, occasions = [], [], set()
        for go in self.counted:
            occasion = (go.slot, go.day, go.game.rules)
            is_new = go.deal not in deals[-80:] and occasion not in occasions
            if is_new and par_of(go.deal) is not None:
                games.append(go)
            deals = [deal for deal in deals if deal != go.deal] + [go.deal]
            if go.slot in (DAILY, TOUR):
                occasions.add(occasion)
        return games

    def streak(self):
        last = day = self.today - (self.today not in self.streak_days)
        while day in self.streak_days:
            day -= 1
        return last - day
