"""What editors and converters leave in Markdown: spans, tracked changes, comments, tags, labels."""

import re

from plainword.formats.builder import SKIPPED, STRIKE
from plainword.formats.markdown.mask import Mask

_SPAN = re.compile(
    r"""(?<![\]!]) \[ (?: [^\[\]] | \[ [^\[\]]{0,200}+ \] ){1,2000}+
    (?P<closer> \] \{ \ *+ (?P<attributes> (?: [.\#] | [\w-]++= ) [^{}]{1,1000}+ ) \} )""",
    re.VERBOSE,
)
_DELETION = re.compile(r"\.deletion\b")
_SPANNED_COMMENT = re.compile(r"\.comment-start\b")
_CRITIC_CLOSERS = {"{--": r"--\}", "{++": r"\+\+\}", "{==": r"==\}", "{~~": r"~~\}", "{>>": r"<<\}"}
_ROLE = re.compile(r"(\{(?:ref|doc|term|download)\}`)[^`<>\n]{1,200}?(\ ?<[^`<>\n]{1,200}+>`)")
_NAME = re.compile(
    r"""(?<![^\s]) \# (?![A-Z]++\b) [^\W\d_] [\w/-]*+   # an Obsidian tag, but "#NOF" is a fracture
    | (?<![^\s]) \^ [\w-]++ (?=[ \t]*+$)                # an Obsidian block's id
    | ^ \( [\w:.-]++ \) = (?=[ \t]*+$)                  # a MyST label
    | ! \[\[ [^\[\]\n]{1,200}+ \]\]                     # an Obsidian embed
    | (?<![^\n]\n) ^ % [ \t] [^\n]*+ (?: \n % [^\n]*+ )*+  # a MyST comment
    | \\ \{ \# [\w-]++ \\? \}                           # a heading's id, escaped for MDX
    | ^ : [a-z][\w+-]*+ : (?!\w)                        # an emoji, which starts no definition
    """,
    re.VERBOSE | re.MULTILINE,
)


class Annotations:
    """Each opener is covered when it is met, and its closer when the scan gets that far."""

    def __init__(self, mask: Mask) -> None:
        self._mask = mask
        self._closers: list[tuple[int, str]] = []

    def close_before(self, offset: int) -> int | None:
        """Cover the next closer, if it starts by `offset`. Return its end."""
        if self._closers and self._closers[-1][0] <= offset:
            return self._mask.cover(*self._closers.pop())
        return None

    def mask_span(self, start: int) -> int | None:
        """Pandoc's `[5]{.mark}` reads "5", and its `[not]{.deletion}` nothing."""
        span = _SPAN.match(self._mask.source, start)
        if not span or "\n\n" in span[0]:
            return None
        if _SPANNED_COMMENT.search(span["attributes"]):
            return self._mask.cover(start, SKIPPED * len(span[0]))
        signal = STRIKE if _DELETION.search(span["attributes"]) else SKIPPED
        self._closers.append((span.start("closer"), signal.ljust(len(span["closer"]), SKIPPED)))
        return self._mask.cover(start, signal)

    def mask_role(self, start: int) -> int | None:
        """MyST's {ref}`our page <target>` reads "our page"."""
        if not (role := _ROLE.match(self._mask.source, start)):
            return None
        self._closers.append((role.start(2), SKIPPED * len(role[2])))
        self._mask.cover(start, SKIPPED * len(role[1]))
        return role.start(2)

    def mask_critic_markup(self, start: int) -> int | None:
        """`{--old--}`, `{++new++}` and `{~~old~>new~~}` are read as if they were accepted."""
        mask = self._mask
        opener = mask.source[start : start + 3]
        closer = opener in _CRITIC_CLOSERS and mask.search_paragraph(
            _CRITIC_CLOSERS[opener], start + 3
        )
        if not closer:
            return None
        if opener == "{>>":
            return mask.cover(start, SKIPPED * (closer.end() - start))
        arrow = mask.search("~>", start) if opener == "{~~" else None
        is_swap = arrow and arrow.start() < closer.start()
        self._closers.append(
            (closer.start(), (STRIKE if opener == "{--" else SKIPPED) + 2 * SKIPPED)
        )
        if arrow and is_swap:
            self._closers.append((arrow.start(), STRIKE + SKIPPED))
        return mask.cover(start, (STRIKE if opener == "{--" or is_swap else SKIPPED) + 2 * SKIPPED)

    def mask_comment(self, start: int) -> int | None:
        """Obsidian's `%% … %%`. One that starts its line can hold several paragraphs."""
        mask = self._mask
        if not mask.source.startswith("%%", start):
            return self.mask_name(start)
        if mask.source[start - 1 : start].isdecimal():
            return start + 2
        closer = (mask.search if mask.starts_line(start) else mask.search_paragraph)(
            "%%", start + 2
        )
        return mask.hide_comment(start, closer.end()) if closer else None

    def mask_name(self, start: int) -> int | None:
        """A tag or an anchor, whose words are not prose and must not be changed."""
        name = _NAME.match(self._mask.source, start)
        return self._mask.hide(*name.span()) if name else None
