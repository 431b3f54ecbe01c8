"""TeX maths. The parser's own option takes the prose between two prices for a formula."""

import re

from plainword.formats.markdown.mask import Mask

_INLINE = re.compile(r"(?<![\w$])\$(?![\s$])((?:[^$\\\n]|\\.){1,400}+)(?<!\s)\$(?![\w$])")
_ENVIRONMENT = re.compile(r"\\begin\{(?:equation|align|gather|multline|cases|array|\w?matrix)\*?\}")
_TEX_SIGN = re.compile(r"\\[A-Za-z]|[=^]|\w_")
_COMMAND_OR_GROUP = re.compile(r"\\[A-Za-z]++|\{[^{}]*+\}")
_TWO_WORDS = re.compile(r"(?<![A-Za-z])[A-Za-z]{2,}+[,.]?\s++[A-Za-z]{2}")
_LONGEST_BRACKETED = 2000


def mask_dollars(mask: Mask, start: int) -> int | None:
    """Hide `$…$` or `$$…$$`."""
    source = mask.source
    if not source.startswith("$$", start):
        inline = _INLINE.match(source, start)
        return mask.hide(*inline.span()) if inline and _is_formula(inline[1]) else None
    displayed = mask.starts_line(start) and source[start + 2 : start + 3] == "\n"
    closer = (mask.search if displayed else mask.search_paragraph)(r"\$\$", start + 2)
    if closer and (displayed or _is_formula(source[start + 2 : closer.start()])):
        return mask.hide(start, closer.end())
    return start + 2


def mask_tex(mask: Mask, start: int) -> int | None:
    r"""Hide an environment, and `\(…\)` or `\[…\]` unless they are only escaped brackets."""
    source = mask.source
    if environment := _ENVIRONMENT.match(source, start):
        closer = mask.search(re.escape(environment[0].replace("begin", "end")), start)
        return mask.hide(start, closer.end()) if closer else None
    closing = {"(": r"\\[()]", "[": r"\\[\[\]]"}.get(source[start + 1 : start + 2])
    closer = mask.search_paragraph(closing, start + 2) if closing else None
    if closer and closer[0][1] in ")]" and closer.start() - start < _LONGEST_BRACKETED:
        formula = source[start + 2 : closer.start()]
        if _TEX_SIGN.search(formula):
            return mask.hide(start, closer.end())
    return None


def _is_formula(text: str) -> bool:
    return "=" in text or not _TWO_WORDS.search(_COMMAND_OR_GROUP.sub("0", text))
