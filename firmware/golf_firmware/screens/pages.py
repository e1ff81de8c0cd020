"""A topic of the help, a page at a time."""

from golf_firmware.gfx import theme
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.text import words
from golf_firmware.ui.screen import Nav, Screen

_GAPS_A_LINE = 3


class PagesScreen(Screen):
    def __init__(self, nav: Nav, topic: str, *keys: str) -> None:
        super().__init__(nav)
        self._topic = topic
        self._page = 0
        self._spots = self.layout.spots("pages")
        # A page breaks between paragraphs where it can. Within one, an empty line parts them.
        room, step = self._spots.height, self.layout.line
        self._pages = [""]
        y = 0
        for text in b"\n\n".join([self.layout.baked(key) for key in keys]).decode().split("\n\n"):
            lines = text.split("\n")
            if y + len(lines) * step > room >= len(lines) * step:
                y = room
            for line in lines:
                if y + step > room:
                    self._pages.append("")
                    y = 0
                self._pages[-1] += line + "\n"
                y += step
            self._pages[-1] += "\n"
            y += step // _GAPS_A_LINE

    def heading(self) -> tuple[str, int]:
        return words.dotted(self._topic, f"{self._page + 1}/{len(self._pages)}"), theme.WHITE

    def prompts(self) -> Prompts:
        onward = "Done" if self._page == len(self._pages) - 1 else "More"
        return (("ok", onward), ("back", "Back"), ("up", "Up"), ("down", "Down"))

    def tap(self, x: int, y: int) -> Action:
        return "ok"

    def act(self, action: Action) -> None:
        last = len(self._pages) - 1
        if action == "back" or action == "ok" and self._page == last:
            self.nav.close()
        elif action in ("ok", "down", "right"):
            self._page = min(self._page + 1, last)
        elif action in ("up", "left"):
            self._page = max(self._page - 1, 0)

    def items(self) -> list[bytes]:
        layout, items, y = self.layout, [], 0
        for line in self._pages[self._page].split("\n"):
            if line:
                items.append(layout.label(self._spots.text, line, theme.WHITE, y))
            y += layout.line if line else layout.line // _GAPS_A_LINE
        return items
