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
    """Refuse a save's own folder, since the game would start another save inside it."""
    if (data / SAVE_FOLDER).is_dir():
        return data
    advice = f"--data takes the folder that holds {SAVE_FOLDER}"
    absolute = data.resolve()
    for folder in (absolute, absolute.parent):
        if folder.name == SAVE_FOLDER:
            raise UsageError(f"{advice}: {folder.parent}")
    if read_save_folder(data):
        raise UsageError(f"{advice}, but {data} is itself a save: `pico-golf restore` takes it")
    return data


@contextlib.contextmanager
def locked(data: Path) -> Iterator[None]:
    """Keep other games out of the folder. The system frees the lock however the process ends."""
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
            pass  # No save can be written there either. That is reported when one is tried.
        yield
