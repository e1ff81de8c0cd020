"""Packages from npm, as their makers publish them, each at a pinned version and checksum."""

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from golf_tools.errors import UsageError

_PATIENCE_S = 180


def find_program(name: str) -> str:
    """The path of `npm` or `node`."""
    path = shutil.which(name)
    if not path:
        raise UsageError(
            f"{name} is missing, and the browser version and the emulator need it: "
            "install Node.js, which includes it, from https://nodejs.org"
        )
    return path


def _download(package: str) -> bytes:
    options = ("--prefer-offline", "--ignore-scripts", "--loglevel=error")
    command = [find_program("npm"), "pack", package, *options]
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


def package_files(package: str, sha512: str) -> dict[str, bytes]:
    """Every file of a package, such as "uf2@2.0.0", by its path in the package."""
    packed = _download(package)
    if base64.b64encode(hashlib.sha512(packed).digest()).decode() != sha512:
        raise UsageError(f"what npm gave for {package} has the wrong checksum, and was not used")
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        return {
            member.name.removeprefix("package/"): file.read()
            for member in archive
            if (file := archive.extractfile(member))
        }
