"""The rule for the address that a handheld's QR codes point to."""

from golf_tools.steps.names import matches

LONGEST_SITE = 80  # with this, the longest link to a game still fits a QR code
EXAMPLE = "as in https://example.org/golf/"
BAD_HOST = f"has no valid host or port, {EXAMPLE}"
_HOST = r"\w(\w|-)*(\.(\w|-)+)*\.?|[0-9a-f:.]+"  # a name, or an IPv6 address
_SAFE_IN_A_PATH = r"\w|[.~/%:@!$&()*+,;=]|-"


class BadSite(Exception):
    """Its message follows the word "site"."""


def check_length(site: str) -> None:
    if len(site) > LONGEST_SITE:
        raise BadSite(f"has {len(site)} characters, and a QR code has room for {LONGEST_SITE}")


def _escaped(byte: int) -> str:
    is_safe = byte < 128 and matches(_SAFE_IN_A_PATH, chr(byte))
    return chr(byte) if is_safe else f"%{byte:02X}"


def site_address(scheme: str, host: str, port: str, path: str) -> str:
    """As a link starts with it. The host is in ASCII with no brackets, and the port may be ""."""
    if scheme not in ("http", "https"):
        raise BadSite(f"must start with https:// or http://, {EXAMPLE}")
    if not matches(_HOST, host):
        raise BadSite(BAD_HOST)
    site = scheme + "://" + (f"[{host}]" if ":" in host else host)
    if port:
        site += ":" + port
    site += "".join(map(_escaped, (path or "/").encode()))
    check_length(site)
    return site
