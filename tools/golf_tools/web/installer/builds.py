"""The boards' builds, as the install page fetches them. Builds share the files that are equal."""

import gzip
import json

from golf_tools.build.board import build_files
from golf_tools.build.checksums import digest
from golf_tools.image.micropython_uf2 import architectures_for
from golf_tools.profiles import Profile


def build_downloads(profile: Profile) -> dict[str, bytes]:
    """For each chip that the board can have, by name on the site.

    Each build has a list, which gives the SHA-256 of each of its files. The file is named by that.
    """
    downloads = {}
    for arch in architectures_for(profile):
        files = build_files(profile, arch)
        digests = {path: digest(data) for path, data in files.items()}
        downloads[f"{profile['name']}-{arch}.json"] = json.dumps(digests).encode()
        for path, data in files.items():
            # Few hosts would compress it, and some would undo a name that ends in ".gz".
            if (name := digests[path] + ".bin") not in downloads:
                downloads[name] = gzip.compress(data, mtime=0)
    return downloads
