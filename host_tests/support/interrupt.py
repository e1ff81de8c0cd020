"""Ctrl-C for the firmware's own loop, on a clock that is charged for every line that it runs.

The rates are those of an emulated RP2040, for a line of five operations. As there, Ctrl-C is not
heard inside a viper function.
"""

import ast
import sys
from functools import cache
from pathlib import Path

import pytest

from golf_tools.paths import CORE, FIRMWARE
from support.remembered import REAL, use_kernels

_BYTECODE_US, _VIPER_US = 10, 0.4


@cache
def _viper_functions(file):
    """None for a file that does not go on a board."""
    if not file.startswith((str(CORE), str(FIRMWARE))) or file.endswith("viper.py"):
        return None
    tree = ast.parse(Path(file).read_text())
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    return {f.name for f in functions if "micropython.viper" in map(ast.unparse, f.decorator_list)}


class _Meter:
    def __init__(self, clock):
        self._clock = clock
        self._unbroken = 0  # µs in viper since the last line of bytecode
        self.longest_us = 0

    def enter(self, frame, event, argument):
        viper = _viper_functions(frame.f_code.co_filename)
        if viper is not None:
            return self._viper if frame.f_code.co_name in viper else self._bytecode
        return None

    def _viper(self, frame, event, argument):
        self._unbroken += _VIPER_US

    def _bytecode(self, frame, event, argument):
        self.longest_us = max(self.longest_us, self._unbroken)
        self._clock.us += _BYTECODE_US + int(self._unbroken)
        self._unbroken = 0


def ctrl_c(rig):
    """Run the loop as it stands, from a whole repaint, for 20 ms and at least one step.

    Gives the ms that Ctrl-C can take: the longest that it would go unheard, and then the way out.
    """
    clock, app = rig.sim.clock, rig.app
    meter, step = _Meter(clock), app.step
    due = heard = None

    def start():
        nonlocal due
        if not app.services.power.asleep:
            app.scene.forget()
            app.draw()
        due = clock.us + 20_000

    def interrupt(*_):
        nonlocal heard
        if heard is None and clock.us >= due:
            heard = clock.us
            raise KeyboardInterrupt

    def step_once():
        assert heard is None, "the loop went on"
        return step()

    poll, nap = app.services.controls.poll, app.services.power.nap
    with pytest.MonkeyPatch.context() as patch:
        use_kernels(patch, REAL)  # their lines are what is being counted
        patch.setattr(app, "start", start)
        patch.setattr(app, "step", step_once)
        # Inside the step, so that its handlers have the chance to swallow it.
        patch.setattr(app.services.controls, "poll", lambda *given: interrupt() or poll(*given))
        patch.setattr(app.services.power, "nap", lambda: interrupt() or nap())
        tracing = sys.gettrace()
        sys.settrace(meter.enter)
        try:
            with pytest.raises(KeyboardInterrupt):
                app.run()
        finally:
            sys.settrace(tracing)
    return (meter.longest_us + clock.us - heard) / 1000
