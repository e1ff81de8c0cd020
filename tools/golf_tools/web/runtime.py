"""MicroPython for WebAssembly, as its makers publish it on npm."""

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from golf_tools.errors import UsageError

# With another version, check page/runtime-licences.txt against what its build includes.
PACKAGE = "@micropython/micropython-webassembly-pyscript@1.27.0"
_SHA512 = "DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA=="
# Some hosts give ".mjs" a type that browsers will not run.
_FILES = {"micropython.js": "micropython.mjs", "micropython.wasm": "micropython.wasm"}
_PATIENCE_S = 180


def find_npm() -> str:
    npm = shutil.which("npm")
    if not npm:
        raise UsageError(
            "npm is missing, and is needed to get MicroPython for the browser: "
            "install Node.js, which includes it, from https://nodejs.org"
        )
    return npm


def _download() -> bytes:
    options = ("--prefer-offline", "--ignore-scripts", "--loglevel=error")
    command = [find_npm(), "pack", PACKAGE, *options]
    with tempfile.TemporaryDirectory() as folder:
        try:
            done = subprocess.run(
                command, cwd=folder, capture_output=True, errors="replace", timeout=_PATIENCE_S
            )
        except subprocess.TimeoutExpired:
            raise UsageError(f"npm did not get {PACKAGE} in {_PATIENCE_S} s") from None
        packed = list(Path(folder).glob("*.tgz"))
        if done.returncode or not packed:
            reason = " ".join(done.stderr.splitlines()[:4]) or "it gave no reason"
            raise UsageError(f"npm could not get {PACKAGE}: {reason}")
        return packed[0].read_bytes()


def runtime_files() -> dict[str, bytes]:
    packed = _download()
    if base64.b64encode(hashlib.sha512(packed).digest()).decode() != _SHA512:
        raise UsageError(f"what npm gave for {PACKAGE} has the wrong checksum, and was not used")
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        found = {name: archive.extractfile("package/" + inside) for name, inside in _FILES.items()}
        return {name: file.read() for name, file in found.items() if file}
