"""The address of the web site that a handheld's QR codes point to."""

import re
from urllib.parse import quote, urlsplit

from golf_tools.profiles.checks import Wrong

LONGEST_SITE = 80  # with this, the longest link to a game still fits a QR code
_EXAMPLE = "as in https://example.org/golf/"
_HOST = re.compile(r"\w[\w-]*(\.[\w-]+)*\.?|[0-9a-f:.]+")  # a name, or an IPv6 address
_GAME = re.compile(r"#(?:\d+|(?:deal|daily|round)\b.*)?$")


def checked_site(given: object) -> str:
    """As a link starts with it, or "" for no site. Raises `Wrong`.

    The site's address bar always names a game, so an address copied from there loses that part.
    """
    if not isinstance(given, str):
        raise Wrong(f"site must be an address in quotes, {_EXAMPLE}")
    if not given.strip():
        return ""
    text = _GAME.sub("", given.strip())
    _check_length(text)
    if not text.isprintable() or re.search(r'[\s\\"<>]', text):
        raise Wrong(f"site must be one address, with no spaces or quotes in it, {_EXAMPLE}")
    if "#" in text or "?" in text:
        raise Wrong("site cannot have a # or a ? in it, since the game is added there")
    try:
        parts = urlsplit(text)
        host = (parts.hostname or "").encode("idna").decode()
        port = "" if parts.port is None else f":{parts.port}"
    except ValueError:
        raise Wrong(f"site has no valid host or port, {_EXAMPLE}") from None
    if parts.scheme not in ("http", "https"):
        raise Wrong(f"site must start with https:// or http://, {_EXAMPLE}")
    if "@" in parts.netloc:
        raise Wrong("site cannot have a name or a password in it, since anyone can read the code")
    if not _HOST.fullmatch(host) or parts.netloc.endswith(":"):
        raise Wrong(f"site has no valid host or port, {_EXAMPLE}")
    host = f"[{host}]" if ":" in host else host
    site = f"{parts.scheme}://{host}{port}{quote(parts.path or '/', safe='/%~:@!$&()*+,;=')}"
    _check_length(site)
    return site


def _check_length(site: str) -> None:
    if len(site) > LONGEST_SITE:
        raise Wrong(f"site has {len(site)} characters, and a QR code has room for {LONGEST_SITE}")
