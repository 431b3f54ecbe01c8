"""A copy of a Word file with comments and tracked changes, and nothing else changed."""

import posixpath
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import count

from plainword.errors import PlainwordError
from plainword.formats.word.markup import DAMAGED, XmlPart
from plainword.formats.word.package import relations_name
from plainword.formats.word.paragraphs import Stretch
from plainword.formats.word.reader import PlacedStretch, WordReader
from plainword.formats.word.splicing import Splicer, Stamps, text_element
from plainword.formats.word.styles import number_of
from plainword.text.annotations import AUTHOR, Note, Revision

_COMMENTS_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml"
_STORIES = ("comments", "endnotes", "footer", "footnotes", "header")


class WordCopy:
    """Add notes and revisions, and then ask for the `result`."""

    def __init__(self, data: bytes) -> None:
        self._reader = reader = WordReader(data)
        self.text = reader.text
        self._package = package = reader.package
        self._comments = package.related(package.main.name, "comments")
        others = (r.target for r in package.relations(package.main.name) if r.kind in _STORIES)
        parts = [package.main, *filter(None, map(package.part, others))]
        ids = (number_of(e.attributes.get("w:id"), 0) for p in parts for e in p.root.descendants())
        now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        self._stamps = Stamps(count(max(ids) + 1), now, package.main)
        self._splicers: dict[XmlPart, Splicer] = {}
        self._new_comments: list[str] = []

    @property
    def earlier_notes(self) -> list[list[str]]:
        """The paragraphs of each comment that plainword wrote before."""
        comments = self._comments.root.children if self._comments else []
        return [
            ["".join(e.text for e in p.descendants() if e.name == "w:t") for p in comment.children]
            for comment in comments
            if comment.attributes.get("w:author") == AUTHOR
        ]

    def can_track(self, revision: Revision) -> bool:
        """Not in a header, a field, a content control or the like."""
        return all(
            start < end and all(o.stretch.can_change for o in self._origins(start, end))
            for start, end, _ in revision
        )

    def track(self, revision: Revision) -> None:
        """The new words take the formatting of the first that they replace."""
        for start, end, text in revision:
            origins = self._origins(start, end)
            for copy in ([o.stretch for o in origins], [o.twin for o in origins if o.twin]):
                for origin, stretch in zip(origins, copy, strict=False):
                    span = range(
                        max(start - origin.start, 0), min(end - origin.start, len(stretch.text))
                    )
                    self._splicer(stretch.part).delete(stretch, span)
                if copy:
                    self._splicer(copy[-1].part).insert(copy[-1], span.stop, text, like=copy[0].run)

    def add(self, note: Note) -> None:
        """Where Word allows no comment, it goes on the nearest place in the body."""
        origins = (
            self._origins(note.start, max(note.end, note.start + 1)) or self._reader.origins[:1]
        )
        body, stamps = self._package.main, self._stamps
        if not origins or body.root in (origins[0].stretch.anchor, origins[-1].stretch.anchor):
            return
        first, last = origins[0], origins[-1]
        if first.stretch.anchor or last.stretch.anchor:
            # The two ends of a sentence could be in different stories, such as a box and the body.
            last = last if _start_of(last.stretch) >= _start_of(first.stretch) else first
        number, splicer = next(stamps.ids), self._splicer(body)
        opening = stamps.element("commentRangeStart", f'w:id="{number}"')
        closing = stamps.element("commentRangeEnd", f'w:id="{number}"')
        closing += stamps.element("r", "", f'<w:commentReference w:id="{number}"/>')
        splicer.mark(first.stretch, max(note.start - first.start, 0), opening, is_start=True)
        splicer.mark(
            last.stretch, min(max(note.end - last.start, 1), len(last.stretch.text)), closing
        )
        content = "".join(f"<w:p><w:r>{text_element(text)}</w:r></w:p>" for text in note.paragraphs)
        attributes = f'xmlns:w="{stamps.namespace}" {stamps.signature(number)} w:initials="pw"'
        self._new_comments.append(f"<w:comment {attributes}>{content}</w:comment>")

    def result(self) -> bytes:
        """The whole new file."""
        parts = {part.name: splicer.result() for part, splicer in self._splicers.items()}
        if self._new_comments:
            parts.update(self._with_comments("".join(self._new_comments)))
        return self._package.with_parts(parts)

    def _origins(self, start: int, end: int) -> list[PlacedStretch]:
        origins = self._reader.origins
        first = bisect_right(origins, start, key=lambda origin: origin.start)
        return origins[
            max(first - 1, 0) : bisect_left(origins, end, key=lambda origin: origin.start)
        ]

    def _splicer(self, part: XmlPart) -> Splicer:
        if part not in self._splicers:
            self._splicers[part] = Splicer(part, self._stamps)
        return self._splicers[part]

    def _with_comments(self, comments: str) -> Iterator[tuple[str, bytes]]:
        if self._comments:
            yield self._comments.name, _appended(self._comments, comments)
            return
        package, main = self._package, self._package.main
        names = (
            posixpath.join(posixpath.dirname(main.name), f"comments{n or ''}.xml") for n in count()
        )
        name = next(name for name in names if not package.has(name))
        declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>'
        root = f'<w:comments xmlns:w="{self._stamps.namespace}">{comments}</w:comments>'
        yield name, (declaration + root).encode()

        if not (types := package.part("[Content_Types].xml")):
            raise PlainwordError(DAMAGED)
        if all(each.attributes.get("PartName") != f"/{name}" for each in types.root.children):
            override = f'Override PartName="/{name}" ContentType="{_COMMENTS_TYPE}"'
            yield types.name, _appended(types, f"<{_prefix(types)}{override}/>")

        listing = package.part(relations_name(main.name)) or XmlPart(
            relations_name(main.name), _NO_RELATIONS
        )
        taken = {relation.id for relation in package.relations(main.name)}
        new_id = next(own for number in count(1) if (own := f"rId{number}") not in taken)
        kind = _TYPES["purl.oclc.org" in self._stamps.namespace]
        relation = f'Relationship Id="{new_id}" Type="{kind}" Target="{posixpath.basename(name)}"'
        yield listing.name, _appended(listing, f"<{_prefix(listing)}{relation}/>")


_NO_RELATIONS = (
    b'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>'
)
_TYPES = (
    "http://schemas.openxmlformats.org/officeDocument/2006/relationships/comments",
    "http://purl.oclc.org/ooxml/officeDocument/relationships/comments",
)


def _start_of(stretch: Stretch) -> int:
    return (stretch.anchor or stretch.run).start


def _prefix(part: XmlPart) -> str:
    name = part.closing_tag(part.root)[2:].decode()
    return name[: name.find(":") + 1]


def _appended(part: XmlPart, markup: str) -> bytes:
    """With more at the end of its root."""
    root, data = part.root, part.data
    if (tag := part.opening_tag(root)).endswith(b"/>"):
        return data[: root.start] + tag[:-2] + b">" + markup.encode() + part.closing_tag(root)
    return data[: root.closing] + markup.encode() + data[root.closing :]
