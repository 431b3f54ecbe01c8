"""A page or a source as it was handed over, and its checksum."""

from hashlib import sha256
from typing import NamedTuple

from plainword.formats.extracted import Extracted
from plainword.formats.parsing import FormatName
from plainword.text.lines import Lines


class Original(NamedTuple):
    """`name` is how the report calls it: a path, or what a `reference` comment says."""

    name: str
    text: str
    format_name: FormatName

    @property
    def checksum(self) -> str:
        """SHA-256. For text it is of UTF-8 with LF, so that a checkout on Windows is no change."""
        if isinstance(self.text, Extracted) and self.text.checksum:
            return self.text.checksum
        return sha256(Lines(self.text).unified.encode(errors="replace")).hexdigest()

    @property
    def unread(self) -> list[str]:
        """What the file holds that could not be read."""
        return list(self.text.unread) if isinstance(self.text, Extracted) else []
