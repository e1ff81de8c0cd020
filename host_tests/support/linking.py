"""Links small programs, and runs them. Each is a package `p`, with a function `p.main.f`."""

import subprocess
import sys

from golf_tools.build.compiling import code_files
from golf_tools.build.linker.aliases import Rom
from golf_tools.build.linker.link import Linker
from golf_tools.build.linker.policy import Policy
from support.on_micropython import write_files

_CALL = "from p.main import f; print(f())"
ROM = Rom(
    spare=("acos", "asin", "atan", "cosh", "sinh", "tanh", "erfc", "frexp", "ldexp", "lgamma"),
    others={"append", "count", "index", "pop", "real", "mount", "umount", "stat", "open"},
)


def sources_of(main, others):
    return {"p.__init__": "", "p.main": main} | {"p." + name: others[name] for name in others}


def linker_of(main, others=None, /, *, rom=None, data_names=(), public=("p.main:f",), **policy):
    """The `others` are modules of `p`, by name."""
    policy = Policy(roots=["p.main"], public=public, **policy)
    return Linker(sources_of(main, others or {}), policy, rom, data_names)


def link(main, others=None, /, **options):
    """The bundles' sources, by name."""
    return linker_of(main, others, **options).link().sources


def answer(folder, sources, interpreter=sys.executable, script=_CALL):
    """What the script prints, or else the last line of its error."""
    files = {name.replace(".", "/") + ".py": text.encode() for name, text in sources.items()}
    return _run(folder, {"p/__init__.py": b""} | files, interpreter, script)


def compiled_answer(folder, bundles, interpreter, script=_CALL):
    """The same for bundles that load on use, which only MicroPython can."""
    files = code_files(bundles, None)
    if "p/__init__.mpy" not in files:
        files["p/__init__.py"] = b""
    return _run(folder, files, interpreter, script)


def _run(folder, files, interpreter, script):
    write_files(folder, files)
    done = subprocess.run([interpreter, "-c", script], cwd=folder, capture_output=True, text=True)
    return (done.stdout + done.stderr).splitlines()[-1]
