"""Installs geckodriver, which drives Firefox, from conda-forge into .venv. Debian 12 has none."""

import asyncio
import os
import sys
from pathlib import Path

PREFIX = Path(__file__).resolve().parents[2] / ".venv" / "geckodriver"
GECKODRIVER = PREFIX / "bin" / "geckodriver"


async def main():
    from rattler import VirtualPackage, install, solve

    records = await solve(
        ["conda-forge"], ["geckodriver >=0.36"], virtual_packages=VirtualPackage.detect()
    )
    await install(records, target_prefix=PREFIX, show_progress=False)


if __name__ == "__main__":
    asyncio.run(main())
    print(f"Installed {GECKODRIVER}")
    sys.stdout.flush()
    os._exit(0)  # rattler's threads can crash an interpreter that shuts down normally
