"""The result of a link: the source of each bundle."""

from functools import cached_property

from golf_tools.build.linker.file import File
from golf_tools.build.linker.homes import Homes
from golf_tools.build.linker.writing import TEXTS


class Bundles(Homes):
    @cached_property
    def sources(self) -> dict[str, str]:
        """By the bundle's name."""
        files = {bundle: self._file(bundle) for bundle in self.contents}
        # Names are never freed, so they are best made at power-on, side by side.
        later = [name for bundle in self.packed for name in files[bundle].names]
        later += [TEXTS] if later else []
        return {
            bundle: file.source(later if bundle == self.roots[-1] else [])
            for bundle, file in files.items()
        }

    def _file(self, bundle: str) -> File:
        contents = self.contents[bundle]
        file = File(self, contents, is_root=bundle in self.roots)
        seeking_data = [piece for piece in contents if "__file__" in piece.survey.plain_names]
        for piece in seeking_data:
            if self.root_of(piece) != self.root_of(seeking_data[0]):
                raise piece.refuse(piece.node, f"__file__ would have two meanings in {bundle}")
        if seeking_data and bundle in self.packed:
            file.begin_with(f"from {self.root_of(seeking_data[0])} import __file__")
        if bundle in self.roots:
            file.bind_busy_builtins()
        if bundle in self.roots and self.placement.main:
            file.add_freeing(bundle)
        return file
