"""The static site. All that the game's page loads is in one folder, named after its contents, so
that no cache can mix two releases. The install page has a second such folder."""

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
from golf_tools.web.installer.files import Installer
from golf_tools.web.runtime import runtime_files
from golf_tools.window.icon import icon

_PAGE = Path(__file__).with_name("page")
_INDEX = "index.html"
_WORKER = "sw.js"
_MANIFEST = "manifest.json"
_LICENCES = "licences.txt"
_INSTALL = "install.html"
_LIST = "files.json"  # of the installer's folder, so that a later release can remove them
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


def _folder_name(kind: str, *contents: object) -> str:
    return f"{kind}-{hashlib.sha256(repr(contents).encode()).hexdigest()[:12]}"


def _installer_files(installer: Installer, release: str) -> dict[str, bytes]:
    """`release` is the name of the game's folder."""
    link = Template(installer.link).substitute(release=release)
    own = installer.files | {"game.js": link.encode()}
    folder = _folder_name("installer", sorted(own.items()))
    files = {f"{folder}/{name}": data for name, data in own.items()}
    files[f"{folder}/{_LIST}"] = json.dumps([*files, f"{folder}/{_LIST}"]).encode()
    page = Template(installer.page).substitute(release=release, installer=folder)
    return files | {_INSTALL: page.encode()}


def site_files(release: dict[str, bytes], installer: Installer | None = None) -> dict[str, bytes]:
    """Contents by path, in the order to write them: nothing names a file that comes later."""
    templates = {name: (_PAGE / name).read_text("utf-8") for name in (_INDEX, _MANIFEST, _WORKER)}
    licences = _licences()
    folder = _folder_name("release", sorted(release.items()), templates, licences)
    files = {f"{folder}/{name}": data for name, data in release.items()}
    kept = json.dumps(["./", _MANIFEST, _LICENCES, *files])
    filled = {
        name: Template(text).substitute(release=folder, files=kept).encode()
        for name, text in templates.items()
    }
    worker = filled.pop(_WORKER)
    if installer:
        files |= _installer_files(installer, folder)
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


def _is_ours(page: Path) -> bool:
    return page.is_file() and _OURS in page.read_bytes()


def check_folder(folder: Path) -> None:
    """Refuse a folder in which the site would replace someone else's files."""
    check_can_be_folder(folder)
    for page, others in ((_INDEX, (_WORKER, _MANIFEST, _LICENCES)), (_INSTALL, ())):
        for name in (page, *others):
            if (folder / name).exists() and not _is_ours(folder / page):
                raise UsageError(f"{folder / name} is not Pico Golf's: write to another folder")


def _named_in(path: Path, kind: str) -> list[str]:
    """The files of a folder of this kind that a file names, in quotes."""
    text = path.read_text("utf-8", "replace") if path.is_file() else ""
    return re.findall(rf'"({kind}-[0-9a-f]{{12}}/\w[\w.-]*)"', text)


def _earlier_site(folder: Path) -> list[str]:
    """The files that were last written here, of those that a new site may not write over."""
    names = _named_in(folder / _WORKER, "release")
    if _is_ours(folder / _INSTALL):
        names.append(_INSTALL)
        for own in {Path(name).parent for name in _named_in(folder / _INSTALL, "installer")}:
            names += _named_in(folder / own / _LIST, "installer")
    return names


def write_site(files: dict[str, bytes], folder: Path) -> None:
    """Write a site over any earlier one, and remove only what that one wrote."""
    stale = [folder / name for name in _earlier_site(folder) if name not in files]
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / name, data)
    for path in stale:
        path.unlink(missing_ok=True)
        if path.parent.is_dir() and not any(path.parent.iterdir()):
            path.parent.rmdir()
