"""The files that go on a board."""

import json
from collections.abc import Sequence

from golf_core.save.envelope import VERSION
from golf_firmware.storage.error_log import ALIASES
from golf_tools.build.checksums import ASSETS, check_data
from golf_tools.build.compiling import code_files, module_files
from golf_tools.build.layout_keys import with_aliases
from golf_tools.build.linker import LinkError
from golf_tools.build.linking import aliases, bundles
from golf_tools.errors import UsageError
from golf_tools.paths import CORE, FIRMWARE, MAIN
from golf_tools.profiles import Profile
from golf_tools.steps.names import FORMAT_KEY, PROFILE, SITE
from golf_tools.steps.releases import ARCHITECTURES

# What only the desktop needs to know of a profile, and the site, which has its own file.
_LEFT_OUT = ("name", "title", "bootloader", "replaces", "site")


def _code(profile: Profile, arch: str) -> dict[str, bytes]:
    try:
        files = code_files(bundles(profile), arch)
    except (LinkError, SyntaxError) as error:
        raise UsageError(f"cannot link the firmware: {error}") from None
    # An earlier release had code in the package's own file, which a plain copy must write over.
    return files | module_files({FIRMWARE.name: ""}, arch)


def data_files(*layouts: Sequence[int]) -> dict[str, bytes]:
    """The files of deals, the caddie's nets, and these sizes' fonts and texts, by path."""
    data = [CORE / f"deals/{name}.bin" for name in ("deals", "endings", "tour")]
    data.append(CORE / "advice/caddie.bin")
    files = {f"{CORE.name}/{path.name}": path.read_bytes() for path in data}
    names = [f"{kind}-{w}x{h}.bin" for w, h in layouts for kind in ("fonts", "texts")]
    for name in ("FONT-LICENCES.txt", *names):
        files[f"{FIRMWARE.name}/assets/{name}"] = (ASSETS / name).read_bytes()
    return files


def build_files(profile: Profile, arch: str = "armv6m") -> dict[str, bytes]:
    """Contents by path on the board."""
    if arch not in ARCHITECTURES:
        raise UsageError(f"cannot compile for {arch!r}: choose from {', '.join(ARCHITECTURES)}")
    check_data()
    files = _code(profile, arch)
    for path, data in data_files(profile["layout"]).items():
        files[path] = with_aliases(data, aliases().attributes) if "/texts-" in path else data
    needed = {key: profile[key] for key in profile if key not in _LEFT_OUT}
    files[PROFILE] = json.dumps(needed | {FORMAT_KEY: VERSION}, sort_keys=True).encode()
    files[f"{FIRMWARE.name}/{ALIASES}"] = _list_of_aliases()
    if "site" in profile:
        files[SITE] = profile["site"].encode()
    files["main.py"] = MAIN.read_bytes()
    return files


def _list_of_aliases() -> bytes:
    """For `error_log`, which says what a line holds."""
    lines = ""
    for alias, names in aliases().real_names.items():
        lines += " ".join([alias, *(names if len(set(names)) > 1 else names[:1])]) + "\n"
    return lines.encode()
