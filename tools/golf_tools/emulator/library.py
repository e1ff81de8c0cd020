"""rp2350js, which emulates both chips. It is fetched once, into the user's cache."""

import functools
import hashlib
import tempfile
from pathlib import Path

import platformdirs
from filelock import FileLock

from golf_tools.npm import package_files

# With another version, see which of the mends in chip/ it still needs.
NPM_PACKAGES = {
    "rp2350js@2.0.1": "8YrAAiPbzKV5hufhZBwWj4YtMCsgiwqI1qqioVPJTJjzP+j43LObGcNjpcc9mDHn"
    "bdlJLTIJlJep4O15UQEO1g==",
    # It imports this. Its other dependencies are for its servers, which are never loaded.
    "uf2@2.0.0": "/tVorVP9mGuKrkyBxZpMb1B4ENmUgqR01lqh3232XKEuzcEKIojAI5s0raufAgM8"
    "Qxe0DahemfHUsPQBPDnMGw==",
}


def _unpack(modules: Path) -> None:
    for package, sha512 in NPM_PACKAGES.items():
        for name, data in package_files(package, sha512).items():
            path = modules / package.partition("@")[0] / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)


@functools.cache
def find_library() -> Path:
    """The module to import. Its folder appears whole or not at all."""
    pins = hashlib.sha256(repr(NPM_PACKAGES).encode()).hexdigest()[:12]
    folder = platformdirs.user_cache_path("pico-golf", appauthor=False) / f"emulator-{pins}"
    folder.mkdir(parents=True, exist_ok=True)
    modules = folder / "node_modules"
    with FileLock(folder / ".lock"):
        if not modules.is_dir():
            with tempfile.TemporaryDirectory(dir=folder) as scratch:
                _unpack(Path(scratch, modules.name))
                Path(scratch, modules.name).rename(modules)
    return modules / "rp2350js/dist/cjs/index.js"
