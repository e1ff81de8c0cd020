"""Real littlefs, set up as on rp2, on a flash that is a file. Every change goes in a journal."""

import os
import struct

import vfs

BLOCK = 4096
_EIO = -5


class ImageFlash:
    def __init__(self, fail_at):
        self._image = open("flash.bin", "r+b")  # noqa: SIM115
        self._journal = open("journal.bin", "wb")  # noqa: SIM115
        self._blocks = self._image.seek(0, 2) // BLOCK
        self._fail_at, self._changes = fail_at, 0

    def _change(self, at, data):
        self._changes += 1
        if self._changes == self._fail_at:
            return _EIO
        self._image.seek(at)
        self._image.write(data)
        self._journal.write(struct.pack("<II", at, len(data)) + data)
        return 0

    def readblocks(self, block, buffer, offset=0):
        self._image.seek(block * BLOCK + offset)
        self._image.readinto(buffer)

    def writeblocks(self, block, buffer, offset=0):
        old = bytearray(len(buffer))
        self.readblocks(block, old, offset)
        if old != b"\xff" * len(old):  # programming can only clear bits
            buffer = bytes(a & b for a, b in zip(old, buffer))
        return self._change(block * BLOCK + offset, bytes(buffer))

    def ioctl(self, operation, argument):
        if operation == 6:
            return self._change(argument * BLOCK, b"\xff" * BLOCK)
        return {4: self._blocks, 5: BLOCK}.get(operation, 0)


def mount(fail_at=None):
    """The change numbered `fail_at`, from 1, fails."""
    vfs.mount(vfs.VfsLfs2(ImageFlash(fail_at), progsize=256), "/flash")
    os.chdir("/flash")
