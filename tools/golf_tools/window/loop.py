"""The simulator's window: it paints the handheld, and keeps its time with the real one."""

import os
import time

import numpy as np
from numpy.typing import NDArray

from golf_tools.errors import UsageError
from golf_tools.sim.desktop import Simulator
from golf_tools.sim.pictures import pygame
from golf_tools.window.case import Case
from golf_tools.window.case_plan import first_size
from golf_tools.window.events import Events
from golf_tools.window.icon import icon
from golf_tools.window.legend import legend_for

_FRAME_S = 1 / 60
_FIRMWARE_S = 0.010  # of each frame, the most in which the firmware may begin a step
_NUDGE_MS = 5000  # the firmware dims after 30 s at the soonest


def open_display() -> None:
    """Fail early if there is nowhere to put a window."""
    try:
        pygame.display.init()
        found = pygame.display.get_driver() not in ("offscreen", "dummy")
    except pygame.error:
        found = False
    chosen_by_the_user = pygame.display.get_init() and os.environ.get("SDL_VIDEODRIVER")
    if not (found or chosen_by_the_user):
        raise UsageError(
            'there is no display to open a window on: use --keys "..." to play without one'
        )
    if pygame.display.get_driver() == "x11":
        # Through OpenGL every frame redraws the whole window, which is slow with no GPU.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


class Window:
    def __init__(self, sim: Simulator) -> None:
        self._sim = sim
        sim.services.on_a_computer = True
        self._events = Events(sim)
        pygame.display.set_icon(icon())
        pygame.display.set_caption(f"Pico Golf – {sim.profile['title']} (simulated)", "Pico Golf")
        size = first_size(sim.profile, pygame.display.get_desktop_sizes()[0])
        self.case = Case(sim.profile, pygame.display.set_mode(size, pygame.RESIZABLE))
        pygame.key.stop_text_input()  # or an input method would take letters, and held keys
        self._shown: object = None
        self._stale = True
        self._stay_awake()

    @property
    def screen(self) -> pygame.Surface:
        screen = pygame.display.get_surface()
        assert screen
        return screen

    def _stay_awake(self) -> None:
        """This runs on the board's clock, so it keeps up when time leaps after a laptop sleeps."""
        clock = self._sim.clock
        power = self._sim.services.power
        if power.idle_ms(clock.ticks_ms()) >= _NUDGE_MS:  # a save waits for a shorter idle spell
            power.keep_awake()
        clock.after(_NUDGE_MS, self._stay_awake)

    def handle(self, event: pygame.event.Event) -> None:
        if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._stale = True
        else:
            self._events.handle(event, self.case.plan)

    def _picture(self) -> NDArray[np.uint8]:
        picture = self._sim.picture()
        if self._sim.services.controls.flipped:
            picture = picture[::-1, ::-1]
        glow = round(290 * self._sim.backlight() ** 0.28)  # full from the usual brightness up
        if glow >= 255:
            return picture
        return ((picture.astype(np.uint16) * glow) >> 8).astype(np.uint8)

    def paint(self) -> None:
        sim = self._sim
        screen = self.screen
        afresh = self._stale or screen.get_size() != self.case.size
        if afresh:
            self.case = Case(sim.profile, screen)
            self._shown = None
            self._stale = False
        areas = self.case.light(screen, self._events.lit())
        areas += self.case.label(screen, legend_for(sim.app.nav.stack[-1]))
        state = (sim.panel.bytes_heard, sim.backlight())
        if state != self._shown:
            self._shown = state
            areas += self.case.show(screen, self._picture())
        if afresh:
            pygame.display.flip()
        elif areas:
            pygame.display.update(areas)

    def run(self) -> None:
        """Keep the virtual clock level with the real one, until the window is closed."""
        sim = self._sim
        due = time.monotonic()
        origin = due - sim.clock.us / 1e6
        while True:
            for event in pygame.event.get():
                if event.type == pygame.QUIT:
                    return
                self.handle(event)
            started = time.monotonic()
            target = int((started - origin) * 1e6)
            while sim.clock.us < target and time.monotonic() - started < _FIRMWARE_S:
                sim.step((target - sim.clock.us + 999) // 1000)
            sim.clock.advance(max(0, target - sim.clock.us))
            self.paint()
            now = time.monotonic()
            due = max(due + _FRAME_S, now)
            time.sleep(due - now)
