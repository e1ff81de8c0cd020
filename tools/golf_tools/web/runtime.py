"""What the page needs from npm, as its makers publish it: MicroPython, and a library for zips."""

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

from golf_tools.errors import UsageError


class Package(NamedTuple):
    name: str
    sha512: str
    files: dict[str, str]  # by name on the site, where each is in the package


# With another version, check page/runtime-licences.txt against what its build includes.
PACKAGES = (
    Package(
        "@micropython/micropython-webassembly-pyscript@1.27.0",
        "DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA==",
        # Some hosts give ".mjs" a type that browsers will not run.
        {"micropython.js": "micropython.mjs", "micropython.wasm": "micropython.wasm"},
    ),
    Package(
        "@zip.js/zip.js@2.25.1",
        "/ZRBU5LNmnmj/4SGnvSmYe5UMavqeOg4MvfoMhAr0CRQGpRITwOJ8QD+9ppCIEkuzXJVDz0pIc8ZHCXoKCio1Q==",
        {"zip.js": "dist/zip-core-external.min.js"},
    ),
)
_PATIENCE_S = 180


def find_npm() -> str:
    npm = shutil.which("npm")
    if not npm:
        raise UsageError(
            "npm is missing, and is needed to get MicroPython for the browser: "
            "install Node.js, which includes it, from https://nodejs.org"
        )
    return npm


def _download(package: str) -> bytes:
    options = ("--prefer-offline", "--ignore-scripts", "--loglevel=error")
    command = [find_npm(), "pack", package, *options]
    with tempfile.TemporaryDirectory() as folder:
        try:
            done = subprocess.run(
                command, cwd=folder, capture_output=True, errors="replace", timeout=_PATIENCE_S
            )
        except subprocess.TimeoutExpired:
            raise UsageError(f"npm did not get {package} in {_PATIENCE_S} s") from None
        packed = list(Path(folder).glob("*.tgz"))
        if done.returncode or not packed:
            reason = " ".join(done.stderr.splitlines()[:4]) or "it gave no reason"
            raise UsageError(f"npm could not get {package}: {reason}")
        return packed[0].read_bytes()


def _files_of(package: Package) -> dict[str, bytes]:
    packed = _download(package.name)
    if base64.b64encode(hashlib.sha512(packed).digest()).decode() != package.sha512:
        raise UsageError(
            f"what npm gave for {package.name} has the wrong checksum, and was not used"
        )
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        found = {name: archive.extractfile("package/" + at) for name, at in package.files.items()}
        return {name: file.read() for name, file in found.items() if file}


def runtime_files() -> dict[str, bytes]:
    return {name: data for package in PACKAGES for name, data in _files_of(package).items()}
