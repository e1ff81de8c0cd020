"""A finished game in a few letters and digits, for the `vs` of a link. Links last for ever, so
this format may never change. docs/browser.md describes it.

Each move is written as its place among the legal ones, so a forced move takes no room.
"""

from golf_core.errors import GolfError
from golf_core.game.position import Game

_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_BASE = 62
_CHECK_DIGITS = 2
_PRIME = 3833  # the largest that has so few digits
LONGEST_PACKED = 30  # characters: a game has at most 52 moves, each one of at most 8


def _written(number: int, least_digits: int) -> str:
    """The lowest digit comes first."""
    text = ""
    while number or len(text) < least_digits:
        number, digit = divmod(number, _BASE)
        text += _DIGITS[digit]
    return text


def _check(choices: int, game: Game, helped: bool) -> str:
    """Without it, a mistyped digit or another deal would read as some other legal game."""
    setting = (game.deal * 4 + game.rule_set.index) * 2 + int(helped)
    return _written((choices + setting) % _PRIME, _CHECK_DIGITS)


def pack_game(game: Game, moves: str, helped: bool) -> str:
    """It plays the moves in `game`, which must be new. "" if they are not a whole game of it."""
    choices = 0
    weight = 1
    for move in moves:
        legal = game.legal_moves()
        if move not in legal:
            return ""
        choices += legal.find(move) * weight
        weight *= len(legal)
        game.play(move)
    if not game.is_over():
        return ""
    rest = _check(choices, game, helped) + _written(choices, 0)
    return _DIGITS[len(rest) * 2 + int(helped)] + rest


def unpack_game(game: Game, text: str) -> bool:
    """Play a packed game to its end in `game`, which must be new. True if it had help."""
    if len(text) > LONGEST_PACKED:
        raise GolfError("is too long")
    if any(letter not in _DIGITS for letter in text):
        raise GolfError("has characters that no game has")
    length, help_bit = divmod(_DIGITS.find(text[:1]), 2)
    rest = text[1:]
    if not text or len(rest) < length:
        raise GolfError("is cut short")
    if len(rest) > length:
        raise GolfError("is too long")
    choices = 0
    for letter in reversed(rest[_CHECK_DIGITS:]):
        choices = choices * _BASE + _DIGITS.find(letter)
    is_sound = rest[:_CHECK_DIGITS] == _check(choices, game, bool(help_bit))
    while legal := game.legal_moves():
        choices, place = divmod(choices, len(legal))
        game.play(legal[place])
    if choices or not is_sound:
        raise GolfError("is not a legal game of this deal")
    return bool(help_bit)
