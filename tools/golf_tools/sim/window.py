"""The simulator's window: the panel's picture, scaled, over a legend of the keys."""

import os
import time

from golf_firmware.ui.controls import scheme_of
from golf_tools.errors import UsageError
from golf_tools.sim.desktop import Simulator
from golf_tools.sim.pictures import pygame, surface

_STICK_KEYS = {
    "up": (pygame.K_UP,),
    "down": (pygame.K_DOWN,),
    "left": (pygame.K_LEFT,),
    "right": (pygame.K_RIGHT,),
    "a": (pygame.K_a, pygame.K_SPACE),
    "b": (pygame.K_b, pygame.K_d, pygame.K_ESCAPE),
    "x": (pygame.K_x, pygame.K_BACKSPACE),
    "y": (pygame.K_y, pygame.K_h),
    "press": (pygame.K_RETURN,),
}
# Four keys in a square, as the buttons are.
_CORNER_KEYS = {
    "a": (pygame.K_q,),
    "x": (pygame.K_w,),
    "b": (pygame.K_a, pygame.K_ESCAPE),
    "y": (pygame.K_s,),
}
_CORNERS = {"a": "top left", "x": "top right", "b": "bottom left", "y": "bottom right"}
_PAD = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "press",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}
_LEGEND_HEIGHT = 84
_SHORTEST_MS = 40  # no finger is quicker, though a key event can be


def open_display() -> None:
    """Fail early if there is nowhere to put a window."""
    try:
        pygame.display.init()
        found = pygame.display.get_driver() not in ("offscreen", "dummy")
    except pygame.error:
        found = False
    if not found and not (pygame.display.get_init() and os.environ.get("SDL_VIDEODRIVER")):
        raise UsageError(
            'there is no display to open a window on: use --keys "..." to play without one'
        )


class Window:
    def __init__(self, sim: Simulator) -> None:
        from pygame._sdl2 import controller

        self._sim = sim
        corners = scheme_of(sim.profile["buttons"]) == "corners"
        keys = _CORNER_KEYS if corners else _STICK_KEYS
        self._keys = {name: keys[name] for name in keys if name in sim.profile["buttons"]}
        self._labels = {n: _CORNERS[n] if corners else n.capitalize() for n in self._keys}
        self._down: dict[str, str] = {}  # as the player sees it: the button that it closed
        self._free_at = 0  # virtual µs before which no further edge may come
        self._controller = controller
        self._pads: list[object] = []
        controller.init()
        pygame.font.init()
        self._font = pygame.font.Font(None, 21)
        width, height = sim.profile["size"]
        room = pygame.display.get_desktop_sizes()[0][1] - 100 - _LEGEND_HEIGHT
        scale = max(2, min(3, room // height))
        size = (width * scale, height * scale + _LEGEND_HEIGHT)
        self.screen = pygame.display.set_mode(size, pygame.RESIZABLE)
        pygame.display.set_caption(f"Pico Golf: {sim.profile['title']} (simulated)")
        self._shown: object = None

    def _set(self, name: str, down: bool) -> None:
        sim = self._sim
        if name not in self._keys or down == (name in self._down):
            return
        if down:  # a flipped board is held the other way up
            self._down[name] = sim.app.controls.as_seen(name)
        button = self._down[name] if down else self._down.pop(name)
        delay_us = max(0, self._free_at - sim.clock.us)
        self._free_at = sim.clock.us + delay_us + _SHORTEST_MS * 1000
        sim.clock.after(delay_us / 1000, lambda: sim.set_button(button, down))

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            if self._sim.app.nav.stack[-1].mode != "table":  # where its button would draw
                self._set("b", True)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            for name, keys in self._keys.items():
                if event.key in keys:
                    self._set(name, event.type == pygame.KEYDOWN)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self._set(_PAD.get(event.button, ""), event.type == pygame.CONTROLLERBUTTONDOWN)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            for name, push in zip(_AXES[event.axis], (-event.value, event.value), strict=True):
                self._set(name, push > (12000 if name in self._down else 20000))
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            self._pads.append(self._controller.Controller(event.device_index))
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._shown = None

    def paint(self) -> None:
        sim, screen = self._sim, self.screen
        state = (sim.chip.bytes_sent, sim.backlight(), tuple(self._down))
        if state == self._shown:
            return
        self._shown = state
        picture = surface(sim.picture())
        if sim.app.controls.flipped:
            picture = pygame.transform.rotate(picture, 180)
        glow = min(255, round(290 * sim.backlight() ** 0.28))
        picture.fill((glow, glow, glow), special_flags=pygame.BLEND_MULT)
        width, height = screen.get_width(), screen.get_height() - _LEGEND_HEIGHT
        scale = max(1, min(width // picture.get_width(), height // picture.get_height()))
        picture = pygame.transform.scale_by(picture, scale)
        screen.fill((24, 24, 28))
        screen.blit(picture, picture.get_rect(center=(width // 2, height // 2)))
        across = 2 if len(self._keys) == 4 else 3
        for n, (name, keys) in enumerate(self._keys.items()):
            names = " / ".join(pygame.key.name(key).capitalize() for key in keys)
            colour = (255, 196, 32) if name in self._down else (200, 200, 205)
            text = self._font.render(f"{self._labels[name]}:  {names}", True, colour)
            screen.blit(text, (14 + n % across * width // across, height + 10 + n // across * 24))
        pygame.display.flip()

    def run(self) -> None:
        """Keep the virtual clock level with the real one, until the window is closed."""
        sim = self._sim
        origin = time.monotonic() - sim.clock.us / 1e6
        while True:
            for event in pygame.event.get():
                if event.type == pygame.QUIT:
                    return
                self.handle(event)
            started = time.monotonic()
            target = int((started - origin) * 1e6)
            while sim.clock.us < target and time.monotonic() - started < 0.02:
                sim.step((target - sim.clock.us + 999) // 1000)
            sim.clock.advance(max(0, target - sim.clock.us))
            self.paint()
            pygame.time.wait(4)
