"""The static site. All that a page loads is in one folder, named after its contents, so that no
cache can mix two releases."""

import hashlib
import io
import json
import re
from importlib.metadata import distribution
from pathlib import Path
from string import Template

import zopfli.png

from golf_firmware import SAVE_FOLDER
from golf_tools.errors import UsageError
from golf_tools.files import check_can_be_folder, write_whole
from golf_tools.paths import FIRMWARE
from golf_tools.saves import backup_file
from golf_tools.sim.pictures import pygame
from golf_tools.web.firmware import firmware_files
from golf_tools.web.runtime import runtime_files
from golf_tools.window.icon import icon

_PAGE = Path(__file__).with_name("page")
_INDEX = "index.html"
_WORKER = "sw.js"
_MANIFEST = "manifest.json"
_LICENCES = "licences.txt"
_OURS = b'<meta name="generator" content="pico-golf web">'
_ICON_SIDES = (192, 512)


def _icon(side: int) -> bytes:
    """On felt, and small enough for a home screen to cut a circle from it."""
    image = pygame.Surface((side, side))
    image.fill("#14683c")
    card = icon(side * 5 // 8)
    image.blit(card, card.get_rect(center=image.get_rect().center))
    data = io.BytesIO()
    pygame.image.save(image, data, "icon.png")
    smaller: bytes = zopfli.png.optimize(data.getvalue())
    return smaller


def _licences() -> bytes:
    parts = (
        f"Pico Golf\n\n{distribution('pico-golf').read_text('licenses/LICENSE')}",
        (FIRMWARE / "assets/FONT-LICENCES.txt").read_text("utf-8"),
        (_PAGE / "runtime-licences.txt").read_text("utf-8"),
    )
    return f"\n{'=' * 78}\n".join(parts).encode("utf-8-sig")  # hosts seldom name the encoding


def site_files(release: dict[str, bytes]) -> dict[str, bytes]:
    """Contents by path, in the order to write them: nothing names a file that comes later."""
    templates = {name: (_PAGE / name).read_text("utf-8") for name in (_INDEX, _MANIFEST, _WORKER)}
    licences = _licences()
    contents = repr((sorted(release.items()), templates, licences)).encode()
    folder = "release-" + hashlib.sha256(contents).hexdigest()[:12]
    files = {f"{folder}/{name}": data for name, data in release.items()}
    kept = json.dumps(["./", _MANIFEST, _LICENCES, *files])
    filled = {
        name: Template(text).substitute(release=folder, files=kept).encode()
        for name, text in templates.items()
    }
    worker = filled.pop(_WORKER)
    return files | filled | {_LICENCES: licences, _WORKER: worker}


def _backup_rules() -> bytes:
    """The page reads a backup by the same rules as the commands."""
    rules = {
        "NAME": backup_file.NAME.pattern,
        "LIMIT": backup_file.LIMIT,
        "SAVE_FOLDER": SAVE_FOLDER,
    }
    return "".join(f"export const {n} = {json.dumps(v)};\n" for n, v in rules.items()).encode()


def release_files() -> dict[str, bytes]:
    own = [path for path in sorted(_PAGE.iterdir()) if path.suffix in (".js", ".css")]
    page = {path.name: path.read_bytes() for path in own if path.name != _WORKER}
    icons = {f"icon-{side}.png": _icon(side) for side in _ICON_SIDES}
    return runtime_files() | firmware_files() | page | icons | {"backup-rules.js": _backup_rules()}


def check_folder(folder: Path) -> None:
    """Refuse a folder in which the site would replace someone else's files."""
    check_can_be_folder(folder)
    index = folder / _INDEX
    if not (index.is_file() and _OURS in index.read_bytes()):
        for name in (_INDEX, _WORKER, _MANIFEST, _LICENCES):
            if (folder / name).exists():
                raise UsageError(f"{folder / name} is not Pico Golf's: write to another folder")


def _earlier_release(folder: Path) -> list[str]:
    """The files of the release that was last written here, as its service worker lists them."""
    worker = folder / _WORKER
    text = worker.read_text("utf-8", "replace") if worker.is_file() else ""
    return re.findall(r'"(release-[0-9a-f]{12}/\w[\w.-]*)"', text)


def write_site(files: dict[str, bytes], folder: Path) -> None:
    """Write a site over any earlier one, and remove only what that one wrote."""
    stale = [folder / name for name in _earlier_release(folder) if name not in files]
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / name, data)
    for path in stale:
        path.unlink(missing_ok=True)
        if path.parent.is_dir() and not any(path.parent.iterdir()):
            path.parent.rmdir()
