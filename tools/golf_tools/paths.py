"""Where the files that go on a board are, in a checkout or an installed wheel."""

from pathlib import Path

import golf_core
import golf_firmware

CORE = Path(golf_core.__file__).parent
FIRMWARE = Path(golf_firmware.__file__).parent
LAYOUTS = FIRMWARE / "gfx" / "layouts"
AGENT = Path(__file__).with_name("steps") / "agent.py"
# A wheel cannot put these two at the top of site-packages, so it carries copies.
_IN_A_WHEEL = (FIRMWARE / "main.py.txt").exists()
MAIN = FIRMWARE / "main.py.txt" if _IN_A_WHEEL else FIRMWARE.parent / "main.py"
PROFILES = FIRMWARE / "boards" if _IN_A_WHEEL else FIRMWARE.parent / "boards"
