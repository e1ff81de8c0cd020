"""The endings of Practice, played out in every way by the game's own rules and nothing else."""

from golf_core.deals.endings import ending
from golf_core.game.position import replay

ENDINGS = [ending(number) for number in range(1, 76)]


def start_of(ending):
    return replay(ending.deal, ending.rules, ending.moves)


def on_table(game):
    return [card for column in game.columns for card in column]


def tables_left(game, seen=None):
    """Each set of cards that some line from here leaves on the table, at any point."""
    seen = {} if seen is None else seen
    state = (bytes(game.heights), game.pile)
    if state not in seen:
        tables = {frozenset(on_table(game))}
        for move in game.legal_moves():
            game.play(move)
            tables |= tables_left(game, seen)
            game.undo()
        seen[state] = tables
    return seen[state]


def can_clear(game, seen=None):
    return frozenset() in tables_left(game, seen)


def runs_from(game):
    """Each series of plays, and whether nothing fits after it."""
    fitting = game.legal_moves().replace("d", "")
    yield "", not fitting
    for move in fitting:
        game.play(move)
        rests = list(runs_from(game))
        game.undo()
        yield from ((move + rest, is_full) for rest, is_full in rests)


def clearing_runs(game):
    """The runs after which the turn can end with the clear still possible."""
    found = []
    seen = {}
    for run, _ in list(runs_from(game)):
        end = replay(game.deal, game.rules, game.moves + run)
        if end.cards_left and end.stock:
            end.play("d")
            found += [run] if can_clear(end, seen) else []
        elif not end.cards_left:
            found.append(run)
    return found


def tallest_run(game):
    """What the cursor offers: the tallest column that fits, and the leftmost of those."""
    game = replay(game.deal, game.rules, game.moves)
    made = len(game.moves)
    while fitting := game.legal_moves().replace("d", ""):
        game.play(max(fitting, key=lambda move: len(game.columns[int(move) - 1])))
    return game.moves[made:]


def losing_moves(ending):
    """The game just after each move that loses the clear, and the tables that it can leave."""
    game = start_of(ending)
    seen = {}
    visited = set()

    def walk():
        for move in game.legal_moves():
            game.play(move)
            state = (bytes(game.heights), game.pile)
            if not can_clear(game, seen):
                yield game, tables_left(game, seen)
            elif state not in visited:
                visited.add(state)
                yield from walk()
            game.undo()

    return walk()
