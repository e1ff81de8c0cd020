"""The stack of screens. It opens them by name, and loads and unloads their code."""

from golf_firmware.gfx.layout import Layout
from golf_firmware.parts import Memory
from golf_firmware.ui.screen import Screen

_PACKAGE = "golf_firmware.screens"


def screen_named(name: str) -> "type[Screen]":
    package = __import__(_PACKAGE, None, None, ("",))
    module = __import__(_PACKAGE + "." + package.hosts.get(name, name), None, None, ("",))
    words = [word[0].upper() + word[1:] for word in name.split("_")]
    return getattr(module, "".join(words) + "Screen")


class Navigator:
    def __init__(self, layout: Layout, memory: Memory) -> None:
        self.layout, self._memory = layout, memory
        self.stack: list[Screen] = []  # only the navigator changes it
        self._offered: dict[str, object] = {}

    def offer(self, **things: object) -> None:
        """Let screens ask for these by name, in their `needs`."""
        self._offered.update(things)

    def open(self, name: str, *arguments: object) -> None:
        memory = self._memory
        memory.unload_code()
        kind = screen_named(name)
        if kind.lasting:
            memory.keep_code()
        memory.unload_code()  # from now, only the screen itself holds its code
        screen = kind(self, *(tuple([self._offered[need] for need in kind.needs]) + arguments))
        if self.stack:
            self.stack[-1].cover()
        self.stack.append(screen)

    def close(self) -> None:
        self.stack.pop()
        self.stack[-1].resume()

    def unwind(self, depth: int) -> None:
        """Drop all but the lowest `depth` screens, so as to open another there."""
        del self.stack[depth:]

    def switch(self, name: str, *arguments: object) -> None:
        """Open a screen in place of all the others."""
        self.unwind(0)
        self.open(name, *arguments)
