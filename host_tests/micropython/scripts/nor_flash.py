"""A Pico W's file system: real littlefs, set up as on rp2, on NOR flash that can lose power."""

import os

import vfs

BLOCK, BLOCKS = 4096, 212
_PAGE = 256
_EIO = -5
_BLANK = b"\xff" * BLOCK


class Nor:
    def __init__(self, blocks=None):
        self.blocks = list(blocks or [_BLANK] * BLOCKS)
        self.erases = [0] * BLOCKS
        self.operations = 0
        self.cut_at = None  # the operation that is cut short
        self.torn = 0  # how many quarters of it happen
        self.dead = False

    def _change(self, block, offset, data):
        if self.dead:
            return _EIO
        if self.operations == self.cut_at:
            self.dead = True
            data = data[: len(data) * self.torn // 4]
        old = self.blocks[block]
        self.blocks[block] = old[:offset] + data + old[offset + len(data) :]
        self.operations += 1
        return _EIO if self.dead else 0

    def readblocks(self, block, buffer, offset=0):
        buffer[:] = memoryview(self.blocks[block])[offset : offset + len(buffer)]

    def writeblocks(self, block, buffer, offset=0):
        old, data = self.blocks[block][offset : offset + len(buffer)], bytes(buffer)
        if old != _BLANK[: len(old)]:  # programming can only clear bits
            data = bytes(a & b for a, b in zip(old, data))
        return self._change(block, offset, data)

    def ioctl(self, operation, argument):
        if operation == 6:
            self.erases[argument] += 1
            return self._change(argument, 0, _BLANK)
        return {4: BLOCKS, 5: BLOCK}.get(operation, 0)


class FileFlash:
    """The same rules, with the blocks in a file, so that they take no heap and make no garbage."""

    def __init__(self):
        self._file = open("flash.bin", "w+b")  # noqa: SIM115
        self._old = bytearray(_PAGE)
        for block in range(BLOCKS):
            self.ioctl(6, block)

    def readblocks(self, block, buffer, offset=0):
        self._file.seek(block * BLOCK + offset)
        self._file.readinto(buffer)

    def writeblocks(self, block, buffer, offset=0):
        old = self._old
        for start in range(0, len(buffer), _PAGE):
            self.readblocks(block, old, offset + start)
            for at in range(_PAGE):
                old[at] &= buffer[start + at]
            self._file.seek(block * BLOCK + offset + start)
            self._file.write(old)

    def ioctl(self, operation, argument):
        if operation == 6:
            self._file.seek(argument * BLOCK)
            self._file.write(_BLANK)
        return BLOCKS if operation == 4 else BLOCK if operation == 5 else 0


def mount(nor):
    try:
        vfs.umount("/flash")
    except OSError:
        pass
    vfs.mount(vfs.VfsLfs2(nor, progsize=_PAGE), "/flash")
    return nor


def formatted(taken_blocks=0):
    nor = Nor()
    vfs.VfsLfs2.mkfs(nor, progsize=_PAGE)
    mount(nor)
    with open("/flash/firmware", "wb") as file:
        for _ in range(taken_blocks):
            file.write(_BLANK[:4080])
    return nor


def in_a_file():
    flash = FileFlash()
    vfs.VfsLfs2.mkfs(flash, progsize=_PAGE)
    mount(flash)


def copy(source, target):
    if target != "/flash":
        os.mkdir(target)
    for name, kind, *_ in os.ilistdir(source):
        if kind == 0x4000:
            copy(source + "/" + name, target + "/" + name)
            continue
        with open(source + "/" + name, "rb") as old, open(target + "/" + name, "wb") as new:
            while chunk := old.read(1024):
                new.write(chunk)
