"""`emulate` and `bench` before a chip runs, with no real npm. The soak has the chip's own tests."""

import sys

import pytest

from golf_tools.emulator import library
from support.uf2s import ARM, PICO_2, uf2


@pytest.fixture
def emulate(tmp_path, monkeypatch):
    """The command's arguments, with an empty cache and only these programs on the PATH."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "in.uf2").write_bytes(uf2())
    library.find_library.cache_clear()

    def arguments(**programs):
        for name, code in programs.items():
            (tmp_path / name).write_text(f"#!{sys.executable}\nimport sys\n{code}")
            (tmp_path / name).chmod(0o755)
        return "emulate", "--uf2", tmp_path / "in.uf2"

    yield arguments
    library.find_library.cache_clear()


@pytest.mark.parametrize(
    ("programs", "words"),
    [
        ({}, "node is missing"),
        ({"node": ""}, "npm is missing"),
        ({"node": "", "npm": "sys.exit('ENOTFOUND')"}, "could not get rp2350js@2.0.1: ENOTFOUND"),
        ({"node": "", "npm": "open('p.tgz', 'w')"}, "rp2350js@2.0.1 has the wrong checksum"),
    ],
)
def test_trouble_with_npm_is_named_and_nothing_is_kept(refused, emulate, tmp_path, programs, words):
    assert words in refused(*emulate(**programs))
    assert not list(tmp_path.rglob("node_modules"))


def test_the_packages_are_fetched_once(emulate, monkeypatch):
    fetched = []

    def package_files(package, _sha512):
        fetched.append(package)
        return {"dist/cjs/index.js": package.encode()}

    monkeypatch.setattr(library, "package_files", package_files)
    assert library.find_library().read_text() == "rp2350js@2.0.1"
    library.find_library.cache_clear()
    assert library.find_library().is_file() and fetched == list(library.NPM_PACKAGES)


def test_a_node_that_fails_is_reported_in_one_line(command, emulate, monkeypatch):
    monkeypatch.setattr(library, "package_files", lambda *_: {"LICENSE": b""})
    status, _, complaint = command(*emulate(node="sys.exit('SyntaxError\\n  at line 2')"))
    assert (status, complaint.count("\n")) == (1, 1)
    assert "Node.js 18 or later" in complaint and "SyntaxError" in complaint


def test_the_benchmark_refuses_a_pico_2(refused, tmp_path):
    (tmp_path / "in.uf2").write_bytes(uf2(family=ARM, board="pico2", drive=PICO_2))
    assert "only an RP2040's timing is emulated" in refused("bench", "--uf2", tmp_path / "in.uf2")


def test_a_pin_that_the_chip_lacks_is_refused_before_it_runs(refused, emulate, tmp_path):
    (tmp_path / "b.toml").write_text('base = "waveshare-1.3"\nhigh = [33]')
    assert "has no GP33" in refused(*emulate(), "--image", "--board", tmp_path / "b.toml")


def test_the_page_is_not_tried_with_a_profile_that_it_does_not_offer(refused, emulate, tmp_path):
    (tmp_path / "mine.toml").write_text("base = 'picopad'")
    assert "built-in board" in refused(*emulate(), "--page", "--board", tmp_path / "mine.toml")
    assert "not allowed with" in refused(*emulate(), "--page", "--image")
