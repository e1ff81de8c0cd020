"""The folder on this computer that stands for a board's flash."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from golf_firmware import SAVE_FOLDER
from golf_tools.errors import UsageError
from golf_tools.saves.backup_file import read_save_folder


def default_data() -> Path:
    return platformdirs.user_data_path("pico-golf", appauthor=False)


def check_data_folder(data: Path) -> Path:
    """A save's own folder is refused, or another save would start inside it."""
    whole = data.resolve()
    if not (data / SAVE_FOLDER).is_dir():
        for folder in (whole, whole.parent):
            if folder.name == SAVE_FOLDER:
                raise UsageError(
                    f"--data takes the folder that holds {SAVE_FOLDER}: {folder.parent}"
                )
        if read_save_folder(data):
            raise UsageError(
                f"--data takes the folder that holds {SAVE_FOLDER}, but {data} is itself a save: "
                "`pico-golf restore` takes it"
            )
    return data


@contextlib.contextmanager
def locked(data: Path) -> Iterator[None]:
    """The system holds the lock, so it ends with the process however that ends."""
    data.mkdir(parents=True, exist_ok=True)
    with contextlib.ExitStack() as stack:
        try:
            stack.enter_context(FileLock(data / ".lock", timeout=0))
        except Timeout:
            raise UsageError(
                f"another Pico Golf is using {data}, and each would write over the other's save: "
                "close it, or name another folder with --data"
            ) from None
        except PermissionError:
            pass  # nor can a save be written there, which is reported when it is tried
        yield
