"""Days, counted from 1 January 2025. Every fourth year up to 2099 is a leap year."""

from golf_core.errors import GolfError

FIRST_YEAR = 2025
LAST_YEAR = 2099
LAST_DAY = 27392
_FOUR_YEARS = 1461  # days


def month_length(year: int, month: int) -> int:
    if month == 2:
        return 28 if year % 4 else 29
    return 30 if month in (4, 6, 9, 11) else 31


def new_year(year: int) -> int:
    """The day that a year starts on."""
    return (year - FIRST_YEAR) * _FOUR_YEARS // 4


def day_number(year: int, month: int, day: int) -> int:
    if not FIRST_YEAR <= year <= LAST_YEAR:
        raise GolfError(f"daily deals run from {FIRST_YEAR} to {LAST_YEAR}, not {year}")
    return new_year(year) + sum(month_length(year, m) for m in range(1, month)) + day - 1


def year_of(day: int) -> int:
    return FIRST_YEAR + (day * 4 + 3) // _FOUR_YEARS


def date_of(day: int) -> tuple[int, int, int]:
    """Year, month and day of the month."""
    year = year_of(day)
    month = 1
    day -= new_year(year)
    while day >= month_length(year, month):
        day -= month_length(year, month)
        month += 1
    return year, month, day + 1


def iso_date(day: int) -> str:
    return "%d-%02d-%02d" % date_of(day)


def weekday(day: int) -> int:
    """Monday is 0."""
    return (day + 2) % 7
