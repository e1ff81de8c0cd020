"""A Pico W's 848 KB of real littlefs, behind the mock board's REPL."""

import struct

from golf_firmware import SAVE_FOLDER
from golf_tools.image.volume import PICO_W_BLOCKS, files_in, make_volume, mounted
from support.on_micropython import SCRIPTS


def under(folder, files):
    return {f"{folder}/{name}": data for name, data in files.items()}


def inside(folder, files):
    return {p.partition("/")[2]: data for p, data in files.items() if p.startswith(folder + "/")}


class PicoW:
    def __init__(self, folder, plug_in, files):
        self.folder, self._plug_in = folder, plug_in
        self.hold(make_volume(PICO_W_BLOCKS, files))

    def hold(self, volume):
        (self.folder / "flash.bin").write_bytes(volume.context.buffer)

    def image(self):
        return (self.folder / "flash.bin").read_bytes()

    def volume(self):
        """A copy: `hold` puts it back."""
        return mounted(self.image())

    def files(self):
        return files_in(self.image())

    def save(self):
        return inside(SAVE_FOLDER, self.files())

    def top(self):
        return set(self.volume().listdir("/"))

    def port(self, fail_at=None, prelude="", **options):
        """Each time, it is plugged in afresh."""
        self._before = self.image()
        mount = f"import sys; sys.path.append({str(SCRIPTS)!r}); import image_flash as flash"
        return self._plug_in(f"{mount}; flash.mount({fail_at})\n{prelude}", **options)

    def cuts(self):
        """The flash as a power cut would have left it, in and after each change since `port`."""
        image, journal, done = (
            bytearray(self._before),
            (self.folder / "journal.bin").read_bytes(),
            0,
        )
        while done < len(journal):
            at, size = struct.unpack_from("<II", journal, done)
            data, done = journal[done + 8 : done + 8 + size], done + 8 + size
            for part in (data[: size // 4], data):
                image[at : at + len(part)] = part
                yield bytes(image)
