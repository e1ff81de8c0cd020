"""What the keyboard, the mouse and a gamepad do to the simulated board."""

from collections.abc import Hashable

from golf_tools.sim.handheld import Handheld
from golf_tools.sim.pictures import pygame
from golf_tools.window import keys
from golf_tools.window.case_plan import Plan
from golf_tools.window.hands import Hands

# How far a gamepad's stick is tilted. They differ so that a stick near one does not chatter.
_PUSHED = 20000
_LET_GO = 12000


class Events:
    def __init__(self, sim: Handheld) -> None:
        from pygame._sdl2 import controller

        self._sim = sim
        self._hands = Hands(sim)
        self._button_keys = keys.button_keys(sim.services.buttons.wiring)
        self._typed: dict[Hashable, str] = {}  # by holder, the typed keys that are down
        self._controller = controller
        self._pads: list[object] = []  # a gamepad reports only while it is kept open
        controller.init()

    def lit(self) -> frozenset[str]:
        """The buttons that are down, and the parts of the stick whose keys are."""
        typed = [name for name in self._typed.values() if name in keys.DIRECTIONS]
        if "enter" in self._typed.values():
            typed.append("press")
        held = [name for name in self._hands.holding.values() if isinstance(name, str)]
        return frozenset([*held, *typed])

    def handle(self, event: pygame.event.Event, plan: Plan) -> None:
        kind = event.type
        if kind == pygame.KEYDOWN:
            self._key_down(event.key, getattr(event, "scancode", 0), getattr(event, "mod", 0))
        elif kind == pygame.KEYUP:
            self._release(event.key)
        elif kind == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(event.pos, plan)
        elif kind == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release("mouse")
        elif kind == pygame.MOUSEWHEEL:
            self._hands.scroll(event.y)
        elif kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            name = keys.PAD_BUTTONS.get(event.button, "")
            self._pad(("button", name), name, down=kind == pygame.CONTROLLERBUTTONDOWN)
        elif kind == pygame.CONTROLLERAXISMOTION and event.axis in keys.PAD_AXES:
            for name, sign in zip(keys.PAD_AXES[event.axis], (-1, 1), strict=True):
                holder = ("axis", name)
                threshold = _LET_GO if self._is_down(holder) else _PUSHED
                self._pad(holder, name, down=sign * event.value > threshold)
        elif kind == pygame.CONTROLLERDEVICEADDED:
            self._pads.append(self._controller.Controller(event.device_index))
        elif kind in (pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED):
            self._typed.clear()  # their releases will never come
            self._hands.release_all()

    def _is_down(self, holder: Hashable) -> bool:
        return holder in self._typed or holder in self._hands.holding

    def _release(self, holder: Hashable) -> None:
        self._typed.pop(holder, None)
        self._hands.release(holder)

    def _key_down(self, key: int, scancode: int, modifiers: int) -> None:
        if self._is_down(key):
            return
        app = self._sim.app
        name = keys.name_of(key, scancode, modifiers)
        self._hands.stop_repeating()
        screen = app.nav.stack[-1]
        # Y is a board's button too, but where the legend offers it, it answers the question.
        is_offered = name in [screen.key_for(action) for action, _ in screen.prompts()]
        if name in self._button_keys and not is_offered:
            self._hands.hold(key, self._button_keys[name])
        elif name and app.services.controls.scheme == "keyboard":
            self._hands.hold(key, name)  # on the board's own keyboard, which does the repeating
        elif name in keys.DIRECTIONS and name in app.services.controls.held_keymap(screen.mode):
            self._hands.hold(key, name)  # the screen says what holding it does, so that must work
        elif name:
            self._type(key, name)

    def _type(self, holder: Hashable, name: str) -> None:
        self._typed[holder] = name
        if name in keys.REPEATING:
            self._hands.repeat(holder, name)
        else:
            self._hands.post(name)

    def _click(self, point: tuple[int, int], plan: Plan) -> None:
        self._release("mouse")
        if not plan.glass.collidepoint(point):
            self._hands.hold("mouse", plan.button_at(point))
            return
        width, height = self._sim.profile["size"]
        # The dot of the panel under the middle of the clicked pixel.
        x = (2 * (point[0] - plan.glass.x) + 1) * width // (2 * plan.glass.w)
        y = (2 * (point[1] - plan.glass.y) + 1) * height // (2 * plan.glass.h)
        flipped = self._sim.services.controls.flipped
        pixel = (width - 1 - x, height - 1 - y) if flipped else (x, y)
        if self._sim.inputs.touch:
            self._hands.hold("mouse", pixel)
        else:
            self._hands.post(pixel)

    def _pad(self, holder: Hashable, name: str, *, down: bool) -> None:
        if not down:
            self._release(holder)
        elif name in self._sim.services.buttons.wiring:
            self._hands.hold(holder, name)
        elif name in keys.DIRECTIONS and holder not in self._typed:  # the board has no stick
            self._type(holder, name)
        elif name in keys.PAD_KEYS and "a" not in self._sim.services.buttons.wiring:
            elsewhere, at_the_table = keys.PAD_KEYS[name]
            mode = self._sim.app.nav.stack[-1].mode
            self._type(holder, at_the_table if mode == "table" else elsewhere)
