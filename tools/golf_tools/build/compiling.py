"""Compiles linked source to MicroPython's .mpy files."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import mpy_cross

from golf_tools.build.linker.bundles import Bundles
from golf_tools.build.linker.loader import PACK, pack, package_of
from golf_tools.errors import UsageError


@cache
def compile_source(source: str, module: str, arch: str | None) -> bytes:
    """With no `arch`, it may have no viper function."""
    with tempfile.TemporaryDirectory() as scratch:
        text, output = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        text.write_text(source, "utf-8")
        # -O3 leaves out line numbers: they would be the bundle's, and take 4 KB of heap.
        options = [f"-march={arch}"] * bool(arch) + ["-O3", "-s", module]
        process = mpy_cross.run(
            *options, "-o", str(output), str(text), stderr=subprocess.PIPE, text=True
        )
        complaint = process.communicate()[1]
        if process.returncode:
            raise UsageError(f"mpy-cross could not compile {module}: {complaint.strip()}")
        return output.read_bytes()


def module_files(sources: dict[str, str], arch: str | None) -> dict[str, bytes]:
    """Compiled, by path. A module with no dot in its name is a package."""
    files = {}
    for name, source in sorted(sources.items()):
        path = name.replace(".", "/") if "." in name else name + "/__init__"
        files[path + ".mpy"] = compile_source(source, name, arch)
    return files


def code_files(bundles: Bundles, arch: str | None) -> dict[str, bytes]:
    """The roots, and the pack of the other bundles, by path."""
    sources = bundles.sources
    files = module_files({root: sources[root] for root in bundles.roots}, arch)
    packed = [compile_source(sources[name], bundles.label(name), arch) for name in bundles.packed]
    return files | {f"{package_of(bundles.roots[0])}/{PACK}": pack(packed)}
