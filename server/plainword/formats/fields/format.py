"""JSON and YAML content files as formats."""

import warnings

from plainword.errors import PlainwordError, PlainwordWarning
from plainword.formats.builder import BlockBuilder
from plainword.formats.source import SourceFormat
from plainword.text.blocks import Change, Comment
from plainword.text.document import Document


class Yaml(SourceFormat):
    """The whole file is read as front matter is. It has no body."""

    name = "yaml"

    def read_fields(self, text: str, start: int, builder: BlockBuilder) -> int:
        from plainword.formats.fields.reader import read_fields  # noqa: PLC0415 - slow to import

        if not self.fields:
            raise PlainwordError('name the fields that hold its text, as in fields = ["body"]')
        if not read_fields(text, (start, len(text)), self.name, self.fields, builder):
            cause = f"it has none of the fields {', '.join(self.fields)}, so nothing was checked"
            warnings.warn(cause, PlainwordWarning, stacklevel=2)
        return len(text)

    def read_body(self, text: str, start: int, builder: BlockBuilder) -> None:
        """There is none."""

    def escaped(self, words: str) -> str:
        return words

    def new_comment(self, document: Document, text: str, after: Comment | None = None) -> Change:  # noqa: ARG002
        raise PlainwordError("a JSON or YAML file has no place for a directive; use the dictionary")


class Json(Yaml):
    """YAML's parser reads it, since JSON's own gives values without their places."""

    name = "json"
