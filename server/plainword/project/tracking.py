"""Ask git what it leaves out of a repository."""

import os
import warnings
from pathlib import Path

from plainword.errors import PlainwordWarning

# With fsmonitor off, the repository's own settings can start no program.
_COMMAND = (
    "-c core.fsmonitor=false ls-files -z --others --ignored --exclude-standard --directory"
).split()
# A hook's git sets these for its own repository, which may not be this one.
_SET_BY_HOOKS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR")


def ignored_by_git(root: Path) -> frozenset[str] | None:
    """The ignored files and folders that hold nothing tracked. None if git cannot say."""
    import shutil  # noqa: PLC0415 - slow to import, and a named file needs neither
    import subprocess  # noqa: PLC0415

    environment = {name: os.environ[name] for name in os.environ.keys() - set(_SET_BY_HOOKS)}
    environment["GIT_CEILING_DIRECTORIES"] = str(root.parent)
    # Windows looks in the working folder first, where a cloned project could have put its own.
    git = shutil.which("git")
    cause = "git is not installed"
    if git and os.path.isabs(git):  # noqa: PTH117
        try:
            answer = subprocess.run(
                [git, *_COMMAND],
                cwd=root,
                env=environment,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                check=True,
            )
            return frozenset(name.rstrip("/") for name in os.fsdecode(answer.stdout).split("\0"))
        except subprocess.CalledProcessError as error:
            cause = error.stderr.decode(errors="replace").partition("\n")[0]
        except OSError as error:
            cause = f"git did not start: {error.strerror}"
    has_tracked_files = os.path.isfile(root / ".git/index") or os.path.isfile(root / ".git")
    if has_tracked_files and os.path.isfile(root / ".gitignore"):
        warnings.warn(
            f"{root}: pages that .gitignore matches are skipped even if they are tracked ({cause})",
            PlainwordWarning,
            stacklevel=1,
        )
    return None
