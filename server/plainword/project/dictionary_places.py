"""Which dictionaries apply in a folder. One stays in force when a project grows up around it."""

from os.path import expanduser, lexists
from pathlib import Path

from plainword.project.dictionary import NAME


def dictionaries_over(folder: Path, repository: Path | None, settings: Path | None) -> list[Path]:
    """The nearest first. `settings` is the folder of the nearest settings file."""
    if repository and lexists(repository / NAME):
        return [repository / NAME]
    found: list[Path] = []
    is_past_settings = False
    for each in (folder, *folder.parents):
        is_past_settings = is_past_settings or each == settings
        if lexists(each / NAME):
            found.append(each / NAME)
            if is_past_settings:
                break
        # CI has nothing from outside the repository.
        if each == repository:
            break
    return found


def hidden_dictionaries(folder: Path, repository: Path | None) -> list[Path]:
    """Those that do not apply because their repository has one at its root."""
    if not repository or not lexists(repository / NAME):
        return []
    inner = (f for f in (folder, *folder.parents) if repository in f.parents)
    return [each / NAME for each in inner if lexists(each / NAME)]


def folder_for_a_first(folder: Path, workspace: Path | None) -> Path | None:
    """Where pages that are in no project get a dictionary. In a home it would reach too far."""
    home = Path(expanduser("~"))  # noqa: PTH111 - pathlib's raises if there is no home
    places = (workspace, folder) if workspace in folder.parents else (folder,)
    return next((f for f in places if f and f != f.parent and not home.is_relative_to(f)), None)
