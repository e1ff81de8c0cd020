"""Installs a program that the tests need from conda-forge into .venv. Its argument names which."""

import asyncio
import os
import sys
from pathlib import Path

VENV = Path(__file__).resolve().parents[2] / ".venv"
INTERPRETER = VENV / "micropython/bin/micropython"
GECKODRIVER = VENV / "geckodriver/bin/geckodriver"  # it drives Firefox, and Debian 12 has none
_VERSIONS = {"micropython": ">=1.25,<1.30", "geckodriver": ">=0.36"}


async def main(name):
    from rattler import VirtualPackage, install, solve

    wanted = f"{name} {_VERSIONS[name]}"
    records = await solve(["conda-forge"], [wanted], virtual_packages=VirtualPackage.detect())
    await install(records, target_prefix=VENV / name, show_progress=False)
    print(f"Installed {name} in {VENV / name}", flush=True)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
    os._exit(0)  # rattler's threads can crash an interpreter that shuts down normally
