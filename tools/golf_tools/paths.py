"""Where the files that go on a board are, in a checkout or an installed wheel."""

from pathlib import Path

import golf_core
import golf_firmware

CORE = Path(golf_core.__file__).parent
FIRMWARE = Path(golf_firmware.__file__).parent
# A wheel cannot put a main.py at the top of site-packages, so it carries a copy.
MAIN = FIRMWARE / "main.py.txt"
if not MAIN.exists():
    MAIN = FIRMWARE.parent / "main.py"
