"""Finds where on the glass to tap, for the pilot. In the MicroPython subset."""

from golf_core.game.position import DRAW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from golf_firmware.app import App
    from golf_firmware.gfx.layout import Layout
    from golf_firmware.input.actions import Action


def prompt(app: "App", action: "Action") -> tuple[int, int] | None:
    """The middle of its label, in either bar."""
    layout = app.services.layout
    for on_top, y in ((False, layout.bottom + layout.bar // 2), (True, layout.bar // 2)):
        found = [x for x in range(0, layout.width, 4) if app.bars.prompt_at(x, on_top) == action]
        if found:
            return app.services.direct.on_glass(found[len(found) // 2], y)
    return None


def middle(layout: "Layout", number: int) -> tuple[int, int]:
    """Of a column, or the stock."""
    spots = layout.table
    left, top, width, height = spots.stock_zone if number == DRAW else spots.columns
    across = width // 2 if number == DRAW else (2 * number + 1) * width // (2 * DRAW)
    return left + across, top + height // 2


def place(app: "App", number: int) -> tuple[int, int]:
    return app.services.direct.on_glass(*middle(app.services.layout, number))


def _probe(
    app: "App", cursor: str, wanted: "tuple[int, Action]", points: list[tuple[int, int]]
) -> tuple[int, int] | None:
    """The middle one of the points where a tap would move the screen's cursor there, and do so."""
    screen: Any = app.nav.stack[-1]
    before, found = getattr(screen, cursor), []
    for x, y in points:
        action = screen.tap(x, y)
        if (getattr(screen, cursor), action) == wanted:
            found.append((x, y))
    setattr(screen, cursor, before)
    return app.services.direct.on_glass(*found[len(found) // 2]) if found else None


def _all_over(layout: "Layout") -> list[tuple[int, int]]:
    return [(x, y) for x in range(0, layout.width, 7) for y in range(layout.top, layout.bottom, 7)]


def row(app: "App", number: int) -> tuple[int, int] | None:
    """Of a list. None if it is on another page."""
    layout = app.services.layout
    points = [(layout.width // 2, y) for y in range(layout.top, layout.bottom, 3)]
    return _probe(app, "chosen", (number, "ok"), points)


def tile(app: "App", place: int) -> tuple[int, int] | None:
    """Of a theme's endings, or of a course's holes."""
    return _probe(app, "chosen", (place, "ok"), _all_over(app.services.layout))


def badge(app: "App", course: int) -> tuple[int, int]:
    """On the Tour's map."""
    return app.services.direct.on_glass(*app.services.layout.spots("tour").stops[course])


def wheel(app: "App", number: int, way: "Action") -> tuple[int, int] | None:
    return _probe(app, "wheel", (number, way), _all_over(app.services.layout))
