"""`pico-golf web`, with no browser and no real npm."""

import base64
import gzip
import hashlib
import io
import json
import re
import socket
import sys
import tarfile
from urllib.request import ProxyHandler, build_opener

import pytest

from golf_tools.build.board import build_files
from golf_tools.build.linker import LinkError
from golf_tools.profiles import board_names
from golf_tools.web import runtime, site
from golf_tools.web.chromium import served
from golf_tools.web.installer.files import Installer
from golf_tools.web.kernels import translate
from golf_tools.web.server import Server
from support.boards import BOARDS
from support.on_micropython import files_in, write_files

RELEASE = {"page.js": b"one"}


def installer(files):
    page = '<meta name="generator" content="pico-golf web"> "$installer/game.js"'
    return Installer(page, "$release", files)


@pytest.fixture
def small_site(monkeypatch):
    monkeypatch.setattr("golf_tools.commands.web.release_files", lambda: RELEASE)
    monkeypatch.setattr("golf_tools.commands.web.make_installer", lambda: installer({}))


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """Puts on the PATH only an npm that runs this Python."""
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))

    def install(code):
        path = tmp_path / "bin/npm"
        path.write_text(f"#!{sys.executable}\nimport sys\n{code}")
        path.chmod(0o755)

    return install


def packer():
    """A package like the real ones, and the code of an npm that gives it for pinned versions."""
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        for name in ("micropython.mjs", "micropython.wasm", "dist/zip-core-external.min.js"):
            entry = tarfile.TarInfo("package/" + name)
            entry.size = len(name)
            archive.addfile(entry, io.BytesIO(name.encode()))
    pinned = ["@micropython/micropython-webassembly-pyscript@1.27.0", "@zip.js/zip.js@2.25.1"]
    code = f"assert sys.argv[1] == 'pack' and sys.argv[2] in {pinned}\n"
    code += f"open('p.tgz', 'wb').write({data.getvalue()!r})"
    return data.getvalue(), code


def check_installer(folder, own):
    """It has the game's policy, and every board's picture and builds."""
    game, page = ((folder / name).read_text("utf-8") for name in ("index.html", "install.html"))
    assert re.search(".*Content-Security-Policy.*", game)[0] in page
    for name in re.findall(r'(?:href|src)="([^"]*)"', page):
        assert name.startswith("https://micropython.org/download/") or (folder / name).exists()
    assert sorted(re.findall(r'name="board" value="(.*)"', page)) == sorted(board_names())
    for board in board_names():
        chips = ["armv6m"] if board == "picosystem" else ["armv6m", "armv7emsp", "rv32imc"]
        assert sorted(own.glob(f"{board}-[ar]*.json")) == [own / f"{board}-{c}.json" for c in chips]
    digests = json.loads((own / "picocalc-rv32imc.json").read_text())
    files = {path: gzip.decompress((own / f"{d}.bin").read_bytes()) for path, d in digests.items()}
    assert files == build_files(BOARDS["picocalc"], "rv32imc")


def test_it_writes_a_site_that_is_whole_and_names_no_other_host(
    command, npm, tmp_path, monkeypatch
):
    package, code = packer()
    npm(code)
    checksum = base64.b64encode(hashlib.sha512(package).digest()).decode()
    monkeypatch.setattr(
        runtime, "NPM_PACKAGES", [p._replace(sha512=checksum) for p in runtime.NPM_PACKAGES]
    )
    folder = tmp_path / "a site" / "golf"
    assert command("web", folder) == (0, f"Wrote the site to {folder}\n", "")
    written = {p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file()}
    kept = json.loads(re.search(r"FILES = (.*);", (folder / "sw.js").read_text())[1])
    (own,) = folder.glob("installer-*")
    installers = {f"{own.name}/{path.name}" for path in own.iterdir()} | {"install.html"}
    assert set(kept) - {"./"} == written - {"index.html", "sw.js"} - installers
    check_installer(folder, own)
    pages = (folder / "index.html").read_text() + (folder / "manifest.json").read_text()
    assert set(re.findall(r'(?:href=|src=|"src": )"([^"]*)"', pages)) < written
    for name in written:
        assert not name.endswith((".js", ".css")) or b"://" not in (folder / name).read_bytes()
    licences = (folder / "licences.txt").read_text("utf-8")
    holders = (
        "Pico Golf",
        "Barlow",
        "Damien P. George",
        "Russ Cox",
        "Joergen Ibsen",
        "Gildas Lormeau",
    )
    for holder in (*holders, "micropython-lib contributors", "Emscripten authors", "Rich Felker"):
        assert re.search(f"Copyright.*{holder}", licences), holder


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (None, "npm is missing"),
        ("sys.exit('npm error code ENOTFOUND')", "npm could not get .*: npm error code ENOTFOUND"),
        ("", "npm could not get .*: it gave no reason"),
        (packer()[1], "has the wrong checksum"),
    ],
    ids=["missing", "failing", "silent", "tampered"],
)
def test_trouble_with_npm_is_named_and_nothing_is_written(refused, npm, tmp_path, code, words):
    if code is not None:
        npm(code)
    assert re.search(words, refused("web", tmp_path / "site"))
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(
    "name", ["index.html", "sw.js", "manifest.json", "licences.txt", "install.html"]
)
def test_it_writes_over_no_one_elses_site(refused, npm, tmp_path, name):
    (tmp_path / name).write_text("mine")
    assert f"{name} is not Pico Golf's" in refused("web", tmp_path)
    for folder in (tmp_path / name, tmp_path / name / "below"):
        assert f"{name} is a file, not a folder" in refused("web", folder)


def test_a_new_release_takes_the_old_ones_place_and_leaves_other_files(tmp_path):
    site.write_site(site.site_files(RELEASE), tmp_path)
    (old,) = tmp_path.glob("release-*")
    (tmp_path / "release-notes").mkdir()
    site.check_folder(tmp_path)
    site.write_site(site.site_files({"page.js": b"two"}), tmp_path)
    new, notes = sorted(tmp_path.glob("release-*"))
    assert new != old and (new / "page.js").read_bytes() == b"two" and notes.name == "release-notes"
    assert new.name in (tmp_path / "sw.js").read_text()
    assert site.site_files(RELEASE) == site.site_files(RELEASE)


def test_a_new_installer_takes_the_old_ones_place_and_leaves_other_files(tmp_path):
    site.write_site(site.site_files(RELEASE, installer({"1.bin": b"1"})), tmp_path)
    (old,) = tmp_path.glob("installer-*")
    mine = {f"{old.name}/mine.bin": b"2", "installer-0123456789ab/1.bin": b"3"}
    write_files(tmp_path, mine)
    for newer in (
        site.site_files(RELEASE, installer({"1.bin": b"other"})),
        site.site_files({"page.js": b"two"}, installer({"1.bin": b"other"})),
        site.site_files(RELEASE),
    ):
        site.check_folder(tmp_path)
        site.write_site(newer, tmp_path)
        assert files_in(tmp_path) == newer | mine
        assert len(list(tmp_path.glob("installer-*"))) == 2 + ("install.html" in newer)


def test_an_install_page_of_someone_elses_is_safe_beside_the_games_own_page(refused, npm, tmp_path):
    site.write_site(site.site_files(RELEASE), tmp_path)
    (tmp_path / "install.html").write_text("mine")
    assert "install.html is not Pico Golf's" in refused("web", tmp_path)


def test_it_deletes_only_what_it_wrote(tmp_path):
    mine = {"release-202612291200/notes.txt": b"1", "release-0123456789ab/page.js": b"2"}
    write_files(tmp_path, mine)
    site.write_site(site.site_files(RELEASE), tmp_path)
    (old,) = {path.name for path in tmp_path.glob("release-*")} - {n.split("/")[0] for n in mine}
    mine[f"{old}/mine.js"] = b"3"
    write_files(tmp_path, mine)
    newer = site.site_files({"page.js": b"two"})
    site.write_site(newer, tmp_path)
    assert files_in(tmp_path) == newer | mine


@pytest.mark.parametrize("platform", ["win32", "linux"])
def test_on_windows_it_does_not_ask_to_reuse_a_port_which_there_would_share_it(
    tmp_path, monkeypatch, platform
):
    monkeypatch.setattr(sys, "platform", platform)
    with Server(tmp_path) as server:
        reuses = server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)
    assert bool(reuses) == (platform == "linux")


def test_it_serves_on_loopback_alone_and_names_a_port_in_use(refused, tmp_path, small_site):
    with Server(tmp_path) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"
        port = server.server_port
        assert f"port {port}: it is in use" in refused("web", tmp_path, "--serve", "--port", port)
    assert "--port is for --serve" in refused("web", tmp_path, "--port", port)
    assert "not a port" in refused("web", tmp_path, "--serve", "--port", 65_536)
    site.write_site(site.site_files(RELEASE), tmp_path)
    with served(tmp_path) as url, build_opener(ProxyHandler({})).open(url + "sw.js") as answer:
        assert answer.headers["Content-Type"] == "text/javascript"


def test_ctrl_c_ends_serving_quietly(command, tmp_path, monkeypatch, small_site):
    def interrupt(server):
        raise KeyboardInterrupt

    monkeypatch.setattr(Server, "serve_forever", interrupt)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    status, out, err = command("web", tmp_path, "--serve", "--port", port)
    assert (status, err) == (0, "") and f"http://127.0.0.1:{port}/" in out


@pytest.mark.parametrize(
    "line",
    [
        "return a % 3",
        "return 0 < a < 3",
        "return 1 << 31 | 0x80000000",
        "return unknown",
        "return a[0]",
        "return len(a)",
        "return max(a, 1)",
        "a = ptr8(b)",
        "a = unknown",
        "for a in range(9, 0, -1): pass",
    ],
)
def test_viper_whose_meaning_might_change_is_refused(line):
    with pytest.raises(LinkError, match="kernel: cannot translate"):
        translate({"m": f"@micropython.viper\ndef kernel(a: int, b: object) -> int:\n    {line}"})
