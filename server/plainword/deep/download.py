"""Fetch the models. Nothing else in plainword opens a connection."""

import os
from collections.abc import Callable
from pathlib import Path

from plainword.deep.files import FILES, require_the_extra
from plainword.errors import PlainwordError


def download(models: Path, tell: Callable[[str], None]) -> None:
    """Each file that is missing or damaged. The hub's client shows progress."""
    require_the_extra()
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download  # noqa: PLC0415 - it is in the extra

    for file in FILES:
        path = file.path_in(models)
        if file.is_whole(models):
            continue
        is_damaged = os.path.exists(path)  # noqa: PTH110
        tell(f"{path} is damaged; fetching it again" if is_damaged else f"Fetching {path}")
        try:
            hf_hub_download(
                file.repository,
                file.name,
                revision=file.revision,
                local_dir=file.folder_in(models),
                force_download=is_damaged,
                token=False,
            )
        except Exception as error:
            # The client lets through the errors of whichever HTTP library it uses.
            cause = str(error).partition("\n")[0].rstrip(".") or type(error).__name__
            raise PlainwordError(
                f"could not fetch {file.repository}/{file.name}: {cause}; try again, or download "
                "on another machine and name that folder in the deep-models setting"
            ) from error
        if not file.is_whole(models):
            raise PlainwordError(f"{path} came with the wrong checksum; run: plainword download")
