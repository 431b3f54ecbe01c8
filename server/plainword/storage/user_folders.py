"""Where the user's own files are kept. A service or a container may have no home folder."""

from pathlib import Path
from typing import Literal

NO_HOME = "you have no home folder"


def user_folder(kind: Literal["config", "cache"]) -> Path | None:
    """Our folder for settings or for what can be made again. It need not exist yet."""
    import platformdirs  # noqa: PLC0415 - slow to import, and not needed in a project

    find = platformdirs.user_config_path if kind == "config" else platformdirs.user_cache_path
    try:
        folder = find("plainword", appauthor=False)
    except (RuntimeError, OSError, ValueError):
        return None
    # Older versions answer with a folder named `~`, which a cloned project could hold.
    return folder if folder.is_absolute() else None
