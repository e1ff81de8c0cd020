"""The install page's files. The game's page loads none of them."""

import json
import os
from collections.abc import Sequence
from html import escape
from operator import itemgetter
from pathlib import Path
from string import Template
from typing import NamedTuple

from tqdm import tqdm

from golf_tools.image.micropython_uf2 import architectures_for
from golf_tools.paths import AGENT, MAIN
from golf_tools.profiles import Profile, board_names, find_profile, pins
from golf_tools.web.firmware import for_browser
from golf_tools.web.installer.builds import build_downloads
from golf_tools.web.installer.pictures import SIZE, board_picture
from golf_tools.workers import worker_pool

_HERE = Path(__file__).parent
_PAGE = _HERE / "page"
_MOST_WORKERS = 4  # each has to read the source for the linker, which more would not repay
_CHOICE = Template("""\
      <label><input type="radio" name="board" value="$name">
        <img src="$$installer/$name.png" alt="" width="$width" height="$height">
        <strong>$title</strong> <small>$screen</small></label>""")


class Installer(NamedTuple):
    """In both, `$release` and `$installer` stand for the names of those two folders."""

    page: str
    link: str  # game.js, through which the other scripts import the game's
    files: dict[str, bytes]  # the rest, by name in the installer's folder


def _python() -> bytes:
    """The text of each file that the page adds to the game's MicroPython, by path, as JSON."""
    package = _HERE.parent.parent
    modules = [path for path in sorted((package / "steps").glob("*.py")) if path != AGENT]
    sources = {path.relative_to(package.parent).as_posix(): path for path in modules}
    sources["golf_tools/jobs.py"] = _HERE / "jobs.py"
    texts = {"agent.txt": AGENT.read_text("utf-8"), "main.txt": MAIN.read_text("utf-8")}
    for name, path in sources.items():
        # On the site, golf_web is a package of its own.
        texts[name] = for_browser(path.read_text("utf-8").replace("golf_tools.web.", ""))
    return json.dumps(texts).encode()


def _boards(profiles: list[Profile]) -> bytes:
    """What the scripts need to know of each board."""
    facts = {
        profile["name"]: {key: profile[key] for key in ("title", "bootloader", "replaces")}
        | {"pins": pins.used(profile), "architectures": architectures_for(profile)}
        for profile in profiles
    }
    return f"export const BOARDS = {json.dumps(facts)};\n".encode()


def _choice(profile: Profile) -> str:
    return _CHOICE.substitute(
        name=profile["name"],
        title=escape(profile["title"]),
        screen="{}×{}".format(*profile["size"]),
        width=SIZE[0],
        height=SIZE[1],
    )


def _board_files(profile: Profile) -> dict[str, bytes]:
    return {f"{profile['name']}.png": board_picture(profile)} | build_downloads(profile)


def make_installer(boards: Sequence[str] = ()) -> Installer:
    """With no `boards`, it has them all."""
    profiles = sorted(map(find_profile, boards or board_names()), key=itemgetter("title"))
    own = [path for path in sorted(_PAGE.iterdir()) if path.suffix in (".js", ".css")]
    files = {path.name: path.read_bytes() for path in own}
    files |= {"python.json": _python(), "boards.js": _boards(profiles)}
    jobs = min(len(profiles), os.cpu_count() or 1, _MOST_WORKERS)
    with worker_pool(jobs, short=True) as pool:
        made = pool.map(_board_files, profiles)
        for more in tqdm(made, "Boards", len(profiles), leave=False, unit="board", disable=None):
            files |= more
    page = (_PAGE / "install.html").read_text("utf-8")
    choices = "\n".join(map(_choice, profiles))
    link = files.pop("game.js").decode()
    return Installer(Template(page).safe_substitute(choices=choices), link, files)
