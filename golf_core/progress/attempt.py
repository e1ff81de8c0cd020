"""What can be in progress: a go at a deal, and a round of nine."""

from golf_core.deals import deal_table
from golf_core.deals.schedule import HOLES
from golf_core.game.position import Game
from golf_core.game.rules import RuleSet

# Four games can be in progress at once, each in its own slot.
FREE = 0
DAILY = 1
HOLE = 2  # of a round
TOUR = 3
SLOTS = 4

# The *marks* of an attempt and of its result. A save keeps flags of its own in the other bits.
SHOWN = 4  # Show me played in it, which it could in a save of format 2
LATE_HELP = 8  # the deal has had help since the score counted
TIMELY = 16  # a daily that had a move on its own day
IN_STREAK = 32  # a timely daily that was played to its end by the day after
FIRST_UNAIDED = 64  # its first score had no help, though the lower one that replaced it did
PLAYED_BEFORE = 128  # a daily or a Tour hole that had a score already
HELPED_HERE = 512  # a Tour hole that had help in this very game, before its first score


class Attempt:
    """One go at a deal. It stays the same go through undo and restart."""

    def __init__(self, serial: int, slot: int, occasion: int, game: Game) -> None:
        self.serial = serial
        self.slot = slot
        self.occasion = occasion  # a daily's day, or a hole's place in its round or in the Tour
        self.game = game
        self.hints = 0
        self.undos = 0
        self.counted: int | None = None  # the score that counts, once there is one
        self.helped = False  # that score had help; until there is one, the game has had help
        self.first: int | None = None  # the first score that counted
        self.marks = 0
        self.best, self.par, self.level = deal_table.look_up(game.deal, game.rule_set)
        self.moved = False

    def in_progress(self) -> bool:
        """Whether it is under way, for the first time or after an undo."""
        return self.moved and not self.game.is_over()

    def would_count(self) -> bool:
        """Whether the table as it stands would be its first score, or a lower one."""
        return self.counted is None or self.game.score() < self.counted

    def keeps_streak(self, today: int) -> bool:
        """Whether it is a daily that would count for the streak, if it ended today."""
        return bool(self.marks & TIMELY) and today - self.occasion <= 1

    def may_tell_par(self, chosen_level: int) -> bool:
        """Whether the par can be shown without giving away that the deal can be won.

        A deal that cannot be won has no par. If only such deals lacked one, the player could tell
        them. So an expert deal's par is hidden too, unless the player has asked for expert deals.
        """
        if self.level == deal_table.EXPERT:
            return chosen_level == deal_table.EXPERT
        return self.par is not None


class Round:
    def __init__(self, serial: int, number: int, rule_set: RuleSet, deals: list[int]) -> None:
        self.serial = serial
        self.number = number
        self.rule_set = rule_set
        self.deals = deals
        self.scores: list[int] = []  # of the holes that have been left
        self.helped = False

    def finished(self) -> bool:
        return len(self.scores) == HOLES

    def pars(self) -> list[int]:
        return deal_table.pars_of(self.deals, self.rule_set)
