"""The hint search: the next move of a win, or a proof that there is none.

A plain descent, then a full one, each get a share of the time that a sweep would take.
If neither settles the position the sweep does, so the wait has a fixed bound.
"""

from array import array

from golf_core.advice.descent import FAILED, WON, Descent
from golf_core.advice.sweep import MEMORY_WORDS, Sweep
from golf_core.game.cards import COLUMNS
from golf_core.game.position import MOVES, Game
from golf_core.viper import const

# The work of one slice, which takes about 5 ms on an RP2040.
_NODES = const(400)
_ROWS = const(150)
# The most nodes that a descent gets. A node costs about as much as two sets of heights.
_MOST_PLAIN = const(6000)
_MOST_FULL = const(36000)

# The stages of a search.
_KNOWN = const(0)
_PLAN = const(1)
_PLAIN = const(2)
_FULL = const(3)
_SWEEP = const(4)


class Search:
    """Owns 40 KB of working memory, allocated here and never again: make one, early.

    One that is lent its `memory` is short of room. It holds only the descent or the sweep, since on
    a board each one's code is loaded for as long as it is held.
    """

    def __init__(self, memory: "array[int] | None" = None) -> None:
        # It holds the descent's cache or the sweep's rings. A range fills it with no second copy.
        self._memory = memory or array("I", range(MEMORY_WORDS))
        self._has_room = not memory
        self._descent: Descent | None = Descent(self._memory)
        self._sweep = Sweep(self._memory) if self._has_room else None
        self._game: Game | None = None
        self._loaded = False  # the descent has this deal's cards
        self._cached = False  # the memory holds the descent's cache for this deal
        self._moves = ""
        self._heights = b""
        self._pile: int | None = None
        self._stage = _PLAN
        self._budget = 0
        self._move: str | None = None
        self._line = ""  # moves from the deal that are known to keep a win in reach
        self._proved_from = 0  # from here on, the line draws only when every play loses
        self._lost: str | None = None  # moves from the deal that are known to lose
        self.work = 0  # positions and sets of heights visited since `start`, in whole slices

    def start(self, game: Game) -> None:
        """Aim at the position as it stands. Later changes to `game` do not move the aim."""
        last = self._game
        moves = game.moves
        if last is None or last.places != game.places or last.rule_set is not game.rule_set:
            self._forget()
            self._line = ""
            self._lost = None
        elif moves == self._moves:
            return
        self._game = game
        self._moves = moves
        self._heights = bytes(game.heights)
        self._pile = game.pile
        self.work = 0
        self._stage = _KNOWN
        ahead = self._line[len(moves) : len(moves) + 1] if self._line.startswith(moves) else ""
        if not game.cards_left:
            self._move = ""
        elif ahead and (ahead != "d" or len(moves) >= self._proved_from):
            self._move = ahead
        elif self._lost is not None and moves.startswith(self._lost):
            self._move = None
        else:
            self._stage = _PLAN

    @property
    def move(self) -> str | None:
        """The next move of a win; None if there is no win; "" if the table is already clear.

        It is a draw only if every play loses.
        """
        if self._stage != _KNOWN:
            raise RuntimeError("the answer is not known yet: call step() until it returns True")
        return self._move

    def rest_of_win(self) -> str:
        """Once `move` is known: it and those after it that are known to keep a win in reach."""
        if self._move and len(self._moves) >= self._proved_from:
            return self._line[len(self._moves) :]
        return self._move or ""

    def uses_the_end(self) -> bool:
        """Whether it needs the words beyond the descent's cache."""
        return bool(self._sweep and self._sweep.uses_the_end)

    def vacate(self) -> Descent:
        """Lend the memory and the descent. The next step takes them back, and starts afresh."""
        self._forget()
        if self._stage != _KNOWN:
            self._stage = _PLAN
        return self._use_descent()

    def _forget(self) -> None:
        self._loaded = self._cached = False
        if self._sweep:
            self._sweep.forget()

    def _use_descent(self) -> Descent:
        if not self._descent:
            self._sweep = None
            self._descent = Descent(self._memory)
            self._loaded = False
        return self._descent

    def _use_sweep(self) -> Sweep:
        if not self._sweep:
            self._descent = None
            self._sweep = Sweep(self._memory)
        return self._sweep

    def step(self) -> bool:
        """Do one short slice of work. True when the answer is known."""
        stage = self._stage
        game = self._game
        if stage == _KNOWN:
            return True
        if game is None:
            raise RuntimeError("there is no position to search: call start(game) first")
        if stage == _PLAN:
            self._plan(game)
        elif stage == _SWEEP:
            self.work += _ROWS * (self._heights[0] + 1)
            sweep = self._use_sweep()
            if sweep.advance(_ROWS):
                place = sweep.winning_place(game, self._heights, self._pile)
                self._settle(MOVES[place] if place >= 0 else None)
        else:
            self._descend(game)
        return self._stage == _KNOWN

    def _plan(self, game: Game) -> None:
        size = self._sets_of_heights()
        if self._sweep and self._sweep.size(self._heights) * 3 <= size:
            self._start_sweep(game)  # the last sweep did most of this one
            return
        descent = self._use_descent()
        if not self._loaded:
            descent.load(game)
            self._loaded = True
        if not self._cached:
            descent.forget()
            if self._sweep:
                self._sweep.forget()
            self._cached = True
        self._start_descent(_PLAIN, min(size // 8, _MOST_PLAIN))

    def _sets_of_heights(self) -> int:
        """How many a whole sweep would visit."""
        count = 1
        for column in range(COLUMNS):
            count *= self._heights[column] + 1
        return count

    def _start_descent(self, stage: int, budget: int) -> None:
        self._stage = stage
        self._budget = budget
        if not self._use_descent().start(self._heights, self._pile, plain=stage == _PLAIN):
            self._settle(None)

    def _start_sweep(self, game: Game) -> None:
        self._cached = False
        self._use_sweep().start(game, self._heights)
        self._stage = _SWEEP

    def _descend(self, game: Game) -> None:
        if self._budget < 0:
            if self._stage == _PLAIN:
                self._start_descent(_FULL, min(self._sets_of_heights() // 2, _MOST_FULL))
            else:
                self._start_sweep(game)
            return
        descent = self._use_descent()
        outcome = descent.advance(_NODES)
        self.work += _NODES
        self._budget -= _NODES
        if outcome == WON:
            self._settle(descent.line())
        elif outcome == FAILED:
            if self._stage == _FULL:
                self._settle(None)
            self._budget = -1  # a plain descent's failure proves nothing, so go on to the full one

    def _settle(self, line: str | None) -> None:
        self._stage = _KNOWN
        if line is None:
            self._move = None
            self._lost = self._moves
        else:
            self._move = line[0]
            self._line = self._moves + line
            self._proved_from = len(self._moves)
