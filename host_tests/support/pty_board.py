"""The desktop MicroPython behind a pty, as a board on a cable that can be pulled out."""

import contextlib
import os
import select
import subprocess
import threading
import tty


class PtyBoard:
    def __init__(
        self, interpreter, flash, prelude="pass", unplug_after=None, after_prompt="", main=None
    ):
        """`prelude` runs first, to make the board lie about itself or misbehave.

        `after_prompt` is typed at its REPL. With a `main`, it comes back from a soft reset as a
        board does: in the raw REPL if it was there, and otherwise running that line.
        """
        self._cable, self._outer = os.openpty()
        tty.setraw(self._outer)
        self.port = os.ttyname(self._outer)
        self.received = 0
        self._unplug_after = unplug_after
        self._stop = False
        self._command = [interpreter, "-i", "-c", prelude]
        self._flash = flash
        self._main = main
        self._last_said = b""
        self._boot()
        if after_prompt:
            os.write(self._board, f"exec({after_prompt!r})\r".encode())
        os.set_blocking(self._cable, not after_prompt)
        self._thread = threading.Thread(target=self._carry)
        self._thread.start()

    def _boot(self):
        self._board, inner = os.openpty()
        tty.setraw(inner)
        self._process = subprocess.Popen(
            self._command,
            cwd=self._flash,
            env={"MICROPYPATH": "", "HOME": str(self._flash.parent)},
            stdin=inner,
            stdout=inner,
            stderr=inner,
        )
        os.close(inner)
        greeting = b""
        while not greeting.endswith(b">>> "):
            greeting += os.read(self._board, 4096)

    def _reboot(self):
        self._process.wait()
        os.close(self._board)
        os.write(self._cable, b"MPY: soft reboot\r\n")
        self._boot()
        was_raw = self._last_said.rstrip().endswith(b"OK")
        os.write(self._board, b"\x01" if was_raw else f"{self._main}\r".encode())

    def _carry(self):
        ends = [self._board, self._cable]
        while not self._stop:
            for end in select.select(ends, [], [], 0.05)[0]:
                try:
                    data = os.read(end, 4096)
                except OSError:  # a soft reset ends the desktop interpreter
                    ends.remove(end)
                    if self._main and end == self._board:
                        self._reboot()
                        ends.append(self._board)
                    continue
                if end == self._board:
                    self._last_said = self._last_said[-8:] + data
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
