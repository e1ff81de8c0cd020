"""Installs the desktop MicroPython from conda-forge into .venv, for the tests."""

import asyncio
import os
import sys
from pathlib import Path

PREFIX = Path(__file__).resolve().parents[2] / ".venv" / "micropython"
INTERPRETER = PREFIX / "bin" / "micropython"


async def main():
    from rattler import VirtualPackage, install, solve

    records = await solve(
        ["conda-forge"], ["micropython >=1.25,<1.30"], virtual_packages=VirtualPackage.detect()
    )
    await install(records, target_prefix=PREFIX, show_progress=False)


if __name__ == "__main__":
    asyncio.run(main())
    print(f"Installed {INTERPRETER}")
    sys.stdout.flush()
    os._exit(0)  # rattler's threads can crash an interpreter that shuts down normally
