"""How scores are written."""

_TO_PAR = ("Albatross", "Eagle", "Birdie", "Par", "Bogey", "Double bogey", "Triple bogey")
AID_WORDS = ("", "Show me", "With help", "No help", "Once unaided")  # by the diary's numbers


def counted(number: int, thing: str) -> str:
    return f"1 {thing}" if number == 1 else f"{number} {thing}s"


def against_par(over: int) -> str:
    return f"{abs(over)} {'over' if over > 0 else 'under'} par" if over else "Level par"


def golf_word(over: int) -> str:
    return _TO_PAR[over + 3] if abs(over) <= 3 else against_par(over)


def tenths_word(tenths: int) -> str:
    return f"{'-' if tenths < 0 else ''}{abs(tenths) // 10}.{abs(tenths) % 10}"


def change_word(tenths: int) -> str:
    """Of a handicap."""
    if not tenths:
        return "steady"
    return ("up " if tenths > 0 else "down ") + tenths_word(abs(tenths))


def points_word(halves: int) -> str:
    return f"{halves // 2}.5 points" if halves % 2 else counted(halves // 2, "point")


def number_word(count: int) -> str:
    words = "no one two three four five six seven eight nine"
    return words.split()[count] if 0 <= count < 10 else str(count)
