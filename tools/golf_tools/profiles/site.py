"""Reads the address of the site for challenges, as someone has typed it."""

import re
from urllib.parse import urlsplit

from golf_tools.profiles.checks import Wrong
from golf_tools.steps.site import BAD_HOST, EXAMPLE, BadSite, check_length, site_address

_GAME = re.compile(r"#(?:\d+|(?:deal|daily|round)\b.*)?$")


def _read(text: str) -> str:
    check_length(text)
    if not text.isprintable() or re.search(r'[\s\\"<>]', text):
        raise BadSite(f"must be one address, with no spaces or quotes in it, {EXAMPLE}")
    if "#" in text or "?" in text:
        raise BadSite("cannot have a # or a ? in it, since the game is added there")
    try:
        parts = urlsplit(text)
        host = (parts.hostname or "").encode("idna").decode()
        port = "" if parts.port is None else str(parts.port)
    except ValueError:
        raise BadSite(BAD_HOST) from None
    if "@" in parts.netloc:
        raise BadSite("cannot have a name or a password in it, since anyone can read the code")
    if parts.netloc.endswith(":"):
        raise BadSite(BAD_HOST)
    return site_address(parts.scheme, host, port, parts.path)


def checked_site(given: object) -> str:
    """As a link starts with it, or "" for no site. Raises `Wrong`.

    The site's address bar always names a game, so an address copied from there loses that part.
    """
    if not isinstance(given, str):
        raise Wrong(f"site must be an address in quotes, {EXAMPLE}")
    if not given.strip():
        return ""
    try:
        return _read(_GAME.sub("", given.strip()))
    except BadSite as fault:
        raise Wrong(f"site {fault}") from None
