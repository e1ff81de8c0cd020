"""The files that go on a board."""

import json
import subprocess
import tempfile
from importlib import import_module
from pathlib import Path

import mpy_cross

from golf_tools.device.trim import trim
from golf_tools.errors import UsageError
from golf_tools.paths import CORE, FIRMWARE, MAIN
from golf_tools.profiles import Board

# The Pico and Pico 2 in its two modes; and the desktop interpreter, which the tests flash.
ARCHITECTURES = ("armv6m", "armv7m", "armv7em", "armv7emsp", "armv7emdp", "rv32imc", "x64")
PACKAGES = (CORE.name, FIRMWARE.name)


def _compile(source: Path, name: str, arch: str, scratch: Path) -> bytes:
    module = import_module(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    trimmed, output = scratch / "module.py", scratch / "module.mpy"
    trimmed.write_text(trim(source.read_text("utf-8"), module), "utf-8")
    # Tracebacks get the bare file name: every name takes heap on the board.
    arguments = (f"-march={arch}", "-s", source.name, "-o", str(output), str(trimmed))
    process = mpy_cross.run(*arguments, stderr=subprocess.PIPE, text=True)
    complaint = process.communicate()[1]
    if process.returncode:
        raise UsageError(f"mpy-cross could not compile {name}: {complaint.strip()}")
    return output.read_bytes()


def build_files(board: Board, arch: str = "armv6m") -> dict[str, bytes]:
    """Contents by path on the board."""
    if arch not in ARCHITECTURES:
        raise UsageError(f"cannot compile for {arch!r}: choose from {', '.join(ARCHITECTURES)}")
    size = "{}x{}".format(*board["size"])
    data = [CORE / "deals.bin", FIRMWARE / "assets" / "FONT-LICENCES.txt"]
    data += [FIRMWARE / "assets" / f"{kind}-{size}.bin" for kind in ("fonts", "texts")]
    files = {}
    with tempfile.TemporaryDirectory() as scratch:
        for package in (CORE, FIRMWARE):
            for path in sorted(package.rglob("*")):
                name = path.relative_to(package.parent).as_posix()
                if path in data:
                    files[name] = path.read_bytes()
                elif path.suffix == ".py" and path != FIRMWARE / "boards.py":
                    files[name[:-2] + "mpy"] = _compile(path, name, arch, Path(scratch))
    files[f"{FIRMWARE.name}/board.json"] = json.dumps(board, sort_keys=True).encode()
    files["main.py"] = MAIN.read_bytes()
    return files


def is_our_main(data: bytes) -> bool:
    """Line for line: one that its owner has edited is theirs."""
    return data.splitlines() == MAIN.read_bytes().splitlines()


def write_build(files: dict[str, bytes], folder: Path) -> None:
    """Write a build over any earlier one, leaving other files alone."""
    main = folder / "main.py"
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file, not a folder")
    if any((folder / package / "__init__.py").exists() for package in PACKAGES):
        raise UsageError(f"{folder} holds Pico Golf's source: build into another folder")
    if main.exists() and not is_our_main(main.read_bytes()):
        raise UsageError(f"{main} is not Pico Golf's: build into another folder")
    for package in PACKAGES:
        for path in (folder / package).rglob("*"):
            if path.suffix in (".mpy", ".bin"):
                path.unlink()
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
