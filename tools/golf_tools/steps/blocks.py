"""How much flash some files would take on a new littlefs, as MicroPython's rp2 port sets it up.

A browser has no littlefs to ask, so this follows its rules. A crowded folder may split a little
sooner or later on the real one, which the tests compare it with.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    FileSizes = dict[str, int]  # by path. A path that ends in a slash is a folder's.

BLOCK = 4096
_INLINE = 512  # a file up to this size lies in its folder's blocks
_POINTER_BYTES = 8  # on average, in each block of a file after its first
_PAGE = 256  # each commit to a folder fills whole pages
# The sizes of the parts of a folder's log.
_TAG = 4  # which comes before each of the others
_PLACE = 8  # where a folder or a larger file is
_LINK = _TAG + _PLACE  # to the next pair of blocks
_CHECKSUMS = 20  # these end a commit
_LAST_CHECKSUM = 8  # which is all that the last commit of a block needs
_REVISION = 4  # this starts a block
_SUPERBLOCK = 40  # the top folder's first entry


def _pages(size: int) -> int:
    return (size + _CHECKSUMS + _PAGE - 1) // _PAGE


class _Folder:
    """A folder is a log of commits, in a pair of blocks.

    When the log is full, littlefs writes its entries afresh. If they would fill over half a block,
    it first splits the later ones off into more pairs. Only the last pair gains new entries here,
    since they come in order of name.
    """

    def __init__(self, *entries: int) -> None:
        self.pairs = 1
        self._entries = list(entries)  # the size of each in the last pair
        self._pages = 1  # of its log

    def add_folder(self, name: str) -> None:
        self._entries.append(2 * _TAG + len(name) + _PLACE)
        self._commit(self._entries[-1] + _TAG + _LINK)

    def add_file(self, name: str, size: int) -> None:
        """One commit makes it empty, and another fills it."""
        self._entries.append(2 * _TAG + len(name))
        self._commit(self._entries[-1] + _TAG)
        if size:
            contents = size if size <= _INLINE else _PLACE
            self._entries[-1] += contents
            self._commit(contents + _TAG)

    def _commit(self, size: int) -> None:
        if self._pages * _PAGE + size <= BLOCK - _LAST_CHECKSUM:
            self._pages += _pages(size)
            return
        staying = self._entries
        parts = []
        while staying:
            split = 0
            while len(staying) - split > 1 and sum(staying[split:]) > BLOCK // 2:
                split += (len(staying) - split) // 2
            parts.append(staying[split:])
            staying = staying[:split]
        self.pairs += len(parts) - 1
        self._entries = parts[0]
        self._pages = _pages(_REVISION + sum(parts[0]) + _LINK)


def _own_blocks(size: int) -> int:
    if size <= _INLINE:
        return 0
    each = BLOCK - _POINTER_BYTES
    return 1 + (max(0, size - BLOCK) + each - 1) // each


def bytes_used(sizes: "FileSizes") -> int:
    folders = {"": _Folder(_SUPERBLOCK)}
    for path in sorted(sizes):
        names = path.split("/")
        place = ""
        for name in names[:-1]:
            parent = folders[place]
            place += name + "/"
            if place not in folders:
                parent.add_folder(name)
                folders[place] = _Folder()
        if names[-1]:
            folders[place].add_file(names[-1], sizes[path])
    pairs = sum(folder.pairs for folder in folders.values())
    return (2 * pairs + sum(map(_own_blocks, sizes.values()))) * BLOCK
