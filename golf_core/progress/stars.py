"""The stars won on the Tour, and what they open.

`Records.holes` has a byte for each hole's finest game, or 0 if it has had none. The top two bits
are the stars, and the rest are larger for a lower score. So the finer game has the larger byte.
"""

from golf_core.deals.schedule import HOLES
from golf_core.deals.tour import COURSES, PLACES
from golf_core.game.cards import STOCK_CARDS
from golf_core.progress.attempt import HELPED_HERE, TOUR
from golf_core.progress.records import Records, Result

MOST_STARS = 3
TO_OPEN = 6  # holes with a star, which open the next course
_STAR_SHIFT = 6
_SCORE_BITS = 63
_ABOVE_ANY_SCORE = 36
_STRUGGLE = 3  # Tour games in a row without a clear

# A course's milestones, which are celebrated once each.
OPENED_NEXT = 1
FINISHED = 2  # every hole has a star


def stars_earned(result: Result) -> int:
    """A finish after the first is help, and so earns one star at most."""
    if result.score > 0:
        return 0
    if result.marks & HELPED_HERE or result.first > min(result.par, 0):
        return 1
    return 2 if result.first == result.par else MOST_STARS


def note_stars(records: Records, result: Result) -> None:
    """Keep a game of a Tour hole if it is the finest there. Doing so again changes nothing."""
    stars = stars_earned(result)
    score = result.first if stars > 1 else result.score
    entry = (stars << _STAR_SHIFT) | (_ABOVE_ANY_SCORE - score)
    holes = bytearray(records.holes or PLACES)
    if entry > holes[result.occasion]:
        holes[result.occasion] = entry
        records.holes = bytes(holes)
        records.changed = True


def is_possible(entry: int) -> bool:
    """Whether play could have made this byte of `Records.holes`."""
    score = _ABOVE_ANY_SCORE - (entry & _SCORE_BITS)
    return (-STOCK_CARDS <= score <= 0) if entry >> _STAR_SHIFT else score > 0


def stars_at(records: Records, place: int) -> int:
    return (records.holes[place] >> _STAR_SHIFT) if records.holes else 0


def score_at(records: Records, place: int) -> int | None:
    """The score of the hole's finest game."""
    entry = records.holes[place] if records.holes else 0
    return _ABOVE_ANY_SCORE - (entry & _SCORE_BITS) if entry else None


def all_stars(records: Records) -> int:
    return sum([entry >> _STAR_SHIFT for entry in records.holes])


def stars_in(records: Records, course: int) -> list[int]:
    entries = records.holes[course * HOLES : (course + 1) * HOLES] or bytes(HOLES)
    return [entry >> _STAR_SHIFT for entry in entries]


def starred_in(records: Records, course: int) -> int:
    """How many of its holes have a star."""
    return HOLES - stars_in(records, course).count(0)


def last_open(records: Records) -> int:
    course = 0
    while course < COURSES - 1 and starred_in(records, course) >= TO_OPEN:
        course += 1
    return course


def has_finished_tour(records: Records) -> bool:
    return bool(records.holes and min(records.holes) >> _STAR_SHIFT)


def take_milestone(records: Records, course: int) -> int:
    """The course's latest milestone if it has yet to be celebrated, as it now will be; else 0."""
    starred = starred_in(records, course)
    if starred == HOLES:
        milestone = FINISHED
    elif starred >= TO_OPEN and course < COURSES - 1:
        milestone = OPENED_NEXT
    else:
        return 0
    bit = milestone << (2 * course)
    if records.celebrated & bit:
        return 0
    records.celebrated |= bit
    records.changed = True
    return milestone


def is_struggling(recent: list[Result]) -> bool:
    """Whether the last few games on the Tour were all left without a clear."""
    scores = [result.score for result in recent if result.slot == TOUR][-_STRUGGLE:]
    return len(scores) == _STRUGGLE and min(scores) > 0
