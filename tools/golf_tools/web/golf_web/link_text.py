"""Finds a link's own fields among whatever a mailer or a chat app has made of it."""

import re

from golf_core.errors import GolfError
from golf_core.game.packed_game import LONGEST_PACKED
from golf_core.game.rules import RULE_SETS
from golf_firmware.text.invitation import LINK_KINDS

LONGEST_LINK = 2000
_QUOTED = 40
# What a sentence, or a chat app's markup, may put round a link.
_PUNCTUATION = ".,:;!#()[]<>{}'\"*_~`/\\|…’”»。"


def quoted(text: str) -> str:
    return "“" + text[:_QUOTED] + ("…" if len(text) > _QUOTED else "") + "”"


def _bare(text: str) -> str:
    """Not `strip`, which on MicroPython would take single bytes off a character."""
    while text and text[0] in _PUNCTUATION:
        text = text[1:]
    while text and text[-1] in _PUNCTUATION:
        text = text[:-1]
    return text


def _parts(text: str) -> list[str]:
    """An & may have been written as in a web page, and another ? or # put on the end."""
    text = text.lstrip("#").replace("=#", "=")
    while "&amp;" in text:
        text = text.replace("&amp;", "&")
    for space in ("\xa0", "\u200b"):
        text = text.replace(space, " ")
    parts = re.sub(r"#(\w)", r"&\1", text).replace("?", "&").split("&")
    return [part.strip() for part in parts if part.strip()]


def _value(text: str) -> str:
    """Up to any sentence that follows. More digits, or a rule set's second word, are its own."""
    words = text.split()
    if len(words) > 1 and words[0][0] in _PUNCTUATION:
        return text  # no value begins so, and the player is shown all of it
    count = 1
    if len(words) > 1 and (words[1][0].isdigit() or words[0].lower() in ("dead", "putt")):
        count = 2
    return _bare(" ".join(words[:count]))


def rule_name(text: str) -> str:
    return text.lower().replace(" ", "-").replace("_", "-")


def _field(part: str) -> tuple[str, str]:
    name, equals, value = part.partition("=")
    if equals:
        return name.strip().lower(), _value(value)
    word = _value(part)
    if word[:1].isdigit():
        return "deal", word
    if rule_name(word) in [rule_set.name for rule_set in RULE_SETS]:
        return "rules", word
    return word.lower(), ""


def _is_in_doubt(name: str, value: str) -> bool:
    """Whether a field that is not ours may be ours mistyped, and so change the game."""
    names_rules = rule_name(value) in [rule_set.name for rule_set in RULE_SETS]
    return name.startswith("rul") or (names_rules and "_" not in name)  # not utm_source=standard


def _with_short_vs(text: str) -> str:
    """An overlong `vs` is cut down, though not to a legal length, so that the deal still opens."""
    before, name, rest = text.partition("vs=")
    value, ampersand, after = rest.partition("&")
    return before + name + value[: 2 * LONGEST_PACKED] + ampersand + after


def link_fields(query: str, fragment: str) -> dict[str, str]:
    """By name, from what follows an address's ? and its #, with their % escapes undone.

    Other people's fields are passed over. There are none if the address is no link to a game.
    """
    query, fragment = _with_short_vs(query), _with_short_vs(fragment)
    if len(query) + len(fragment) > LONGEST_LINK:
        raise GolfError(f"it is longer than {LONGEST_LINK} characters")
    # A bare number is a deal only straight after the #. Elsewhere it is a host's, or a sentence's.
    own, parts = _parts(fragment), _parts(query)
    parts = own[:1] + [part for part in own[1:] + parts if not part[0].isdigit()]
    fields: dict[str, str] = {}
    games = []
    strangers = []
    for name, value in map(_field, parts):
        if name in LINK_KINDS or name == "rules":
            if fields.setdefault(name, value) != value:
                raise GolfError(f"it has {name} twice")
        elif name == "vs":
            games.append(re.sub("[^0-9A-Za-z].*", "", value))
        else:
            strangers.append((name, value))
    for name, value in strangers:
        if _is_in_doubt(name, value) if fields else own:
            raise GolfError(f"{quoted(name)} is none of deal, daily, round and rules")
    if fields and games:
        fields["vs"] = games[0]
    return fields
