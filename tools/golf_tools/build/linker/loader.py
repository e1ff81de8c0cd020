"""The code that the linker adds to a program, to load a bundle and then forget it.

Each file takes 4 KB of flash, so the bundles that load on use share one, called the pack. It starts
with the offset of each, in four bytes. MicroPython can only import a whole file, so the loader
mounts a file system whose one file is the pack, opened at the bundle that is wanted.
"""

from golf_tools.build.linker.policy import Policy

PACK = "bundles.bin"  # beside the lowest root
LOAD = "load_bundle"  # the bundle then lasts only while something holds its code
KEEP = "keep_bundle"  # each call gives the same copy
LOADER_SOURCE = f"""
import vfs
from os import getcwd
from sys import modules, path

# In full, since a program may change its folder before it needs a bundle.
_pack_path = (
    ("" if __file__[0] == "/" else getcwd().rstrip("/") + "/")
    + __file__[: __file__.rfind("/") + 1]
    + "{PACK}"
)
_kept = {{}}

class _Pack:
    def __init__(self, number):
        self._number = number

    def mount(self, *options):
        pass

    umount = mount

    # MicroPython's import discards whatever `stat` raises. Were it in Python, that could be Ctrl-C.
    stat = {{"/golf-code.mpy": (0,) * 10}}.__getitem__

    def open(self, name, mode):
        file = open(_pack_path, mode)
        file.seek(self._number * 4)
        file.seek(int.from_bytes(file.read(4), "little"))
        return file

def {LOAD}(number):
    usual_path = path[:]
    vfs.mount(_Pack(number), "/pack")
    try:
        path[:] = ["/pack"]
        return __import__("golf-code")
    finally:
        path[:] = usual_path
        modules.pop("golf-code", None)
        vfs.umount("/pack")

def {KEEP}(number):
    if number not in _kept:
        _kept[number] = {LOAD}(number)
    return _kept[number]
"""


def package_of(module: str) -> str:
    return module.partition(".")[0]


def loader_module(policy: Policy) -> str:
    """It is in the lowest package, so that all can use it."""
    return package_of(policy.roots[0]) + ".loader"


def pack(compiled: list[bytes]) -> bytes:
    offsets = b""
    offset = 4 * len(compiled)
    for bundle in compiled:
        offsets += offset.to_bytes(4, "little")
        offset += len(bundle)
    return offsets + b"".join(compiled)
