"""Where the files that go on a board are, in a checkout or an installed wheel."""

from pathlib import Path

import golf_core
import golf_firmware

CORE = Path(golf_core.__file__).parent
FIRMWARE = Path(golf_firmware.__file__).parent
LAYOUTS = FIRMWARE / "gfx" / "layouts"
# A wheel cannot put these two at the top of site-packages, so it carries copies.
MAIN, PROFILES = FIRMWARE / "main.py.txt", FIRMWARE / "boards"
if not MAIN.exists():
    MAIN, PROFILES = FIRMWARE.parent / "main.py", FIRMWARE.parent / "boards"
