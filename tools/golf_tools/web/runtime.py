"""What the page needs from npm, as its makers publish it: MicroPython, and a library for zips."""

from typing import NamedTuple

from golf_tools.npm import package_files


class Package(NamedTuple):
    name: str
    sha512: str
    files: dict[str, str]  # by name on the site, where each is in the package


# With another version, check page/runtime-licences.txt against what its build includes.
NPM_PACKAGES = (
    Package(
        "@micropython/micropython-webassembly-pyscript@1.27.0",
        "DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA==",
        # Some hosts give ".mjs" a type that browsers will not run.
        {"micropython.js": "micropython.mjs", "micropython.wasm": "micropython.wasm"},
    ),
    Package(
        "@zip.js/zip.js@2.25.1",
        "/ZRBU5LNmnmj/4SGnvSmYe5UMavqeOg4MvfoMhAr0CRQGpRITwOJ8QD+9ppCIEkuzXJVDz0pIc8ZHCXoKCio1Q==",
        {"zip.js": "dist/zip-core-external.min.js"},
    ),
)


def runtime_files() -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for package in NPM_PACKAGES:
        published = package_files(package.name, package.sha512)
        files |= {name: published[path] for name, path in package.files.items()}
    return files
