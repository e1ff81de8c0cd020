"""The mock board, made to pass for a Pico: it has an rp2's name, clock and soft reset, and its
littlefs is the top folder. It cannot run a Pico's build, so its main.py only says that it runs."""

import ast

from golf_firmware import READY
from support.pico_w import PicoW

_ARCHITECTURES = {"armv6m": 4, "armv7emsp": 7, "xtensawin": 10, "rv32imc": 11}
_PRELUDE = """
import os, vfs
log = open({log!r}, "a")
(littlefs,) = [volume for volume, place in vfs.mount() if place == "/flash"]
vfs.umount("/flash")
vfs.umount("/")
vfs.mount(littlefs, "/")
os.chdir("/")
class Fake: pass
class RTC:
    def datetime(self, now):
        assert len(now) == 8
        print(("clock", tuple(now)), file=log)
def run_main():
    if "main.py" in os.listdir():
        print(("started", ()), file=log)
        print({says!r})
machine, system, about = Fake(), Fake(), Fake()
for name in dir(sys): setattr(system, name, getattr(sys, name))
about.name, about.version, about._mpy = {name!r}, {version!r}, {mpy}
about._machine = "A Pico with {chip}"
machine.RTC, system.platform, system.implementation = RTC, "rp2", about
sys.modules["machine"], sys.modules["sys"] = machine, system
"""
LOSE_A_BYTE = "self.file.write(data[1:])"


def writing(ending, line):
    """A fault, which runs this line in place of each write to a path that has this ending."""
    return f"""import builtins
class Faulty:
    def __init__(self, file): self.file, self.close = file, file.close
    def write(self, data): {line}
def open_faulty(path, mode, real=open):
    file = real(path, mode)
    return Faulty(file) if "w" in mode and path.endswith({ending!r}) else file
builtins.open = open_faulty"""


class MockRp2(PicoW):
    def plug_in(
        self,
        arch="armv6m",
        name="micropython",
        version=(1, 28, 0, ""),
        says=READY,
        fault="",
        **options,
    ):
        """Gives its port. `says` is what main.py prints, and `fault` is more of the prelude."""
        (self.folder / "log.txt").write_text("")
        prelude = _PRELUDE.format(
            log=str(self.folder / "log.txt"),
            says=says,
            name=name,
            version=version,
            mpy=(_ARCHITECTURES[arch] << 10) | 0x306,
            chip="RP2040" if arch == "armv6m" else "RP2350",
        )
        return self.port(prelude=prelude + fault, main="run_main()", **options)

    def events(self):
        """Since it was plugged in: each setting of its "clock", and each time main.py "started"."""
        return list(map(ast.literal_eval, (self.folder / "log.txt").read_text().splitlines()))
