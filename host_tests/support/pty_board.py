"""The desktop MicroPython behind a pty, as a board on a cable that can be pulled out."""

import contextlib
import os
import select
import subprocess
import threading
import tty


class PtyBoard:
    def __init__(self, interpreter, flash, prelude="pass", unplug_after=None, after_prompt=""):
        """`prelude` runs first, to make the board lie about itself or misbehave.

        `after_prompt` is typed at its REPL.
        """
        self._board, inner = os.openpty()
        self._cable, self._outer = os.openpty()
        tty.setraw(inner)
        tty.setraw(self._outer)
        self.port = os.ttyname(self._outer)
        self.received = 0
        self._unplug_after = unplug_after
        self._stop = False
        self._process = subprocess.Popen(
            [interpreter, "-i", "-c", prelude],
            cwd=flash,
            env={"MICROPYPATH": "", "HOME": str(flash.parent)},
            stdin=inner,
            stdout=inner,
            stderr=inner,
        )
        os.close(inner)
        greeting = b""
        while not greeting.endswith(b">>> "):
            greeting += os.read(self._board, 4096)
        if after_prompt:
            os.write(self._board, f"exec({after_prompt!r})\r".encode())
        os.set_blocking(self._cable, not after_prompt)
        self._thread = threading.Thread(target=self._carry)
        self._thread.start()

    def _carry(self):
        ends = [self._board, self._cable]
        while not self._stop:
            for end in select.select(ends, [], [], 0.05)[0]:
                try:
                    data = os.read(end, 4096)
                except OSError:  # a soft reset ends the desktop interpreter
                    ends.remove(end)
                    continue
                if end == self._board:
                    with contextlib.suppress(BlockingIOError):  # nobody is listening
                        os.write(self._cable, data)
                    continue
                self.received += len(data)
                if self._unplug_after and self.received > self._unplug_after:
                    self._stop = True
                elif self._board in ends:
                    os.write(self._board, data)
        self._process.kill()
        os.close(self._cable)

    def close(self):
        self._stop = True
        self._thread.join()
        self._process.wait()
        os.close(self._board)
        os.close(self._outer)
