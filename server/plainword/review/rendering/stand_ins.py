"""How each thing that is not prose is shown: as it is written, or as a labelled gap."""

from plainword.review.rendering.escaping import as_text
from plainword.text.appearance import StandIn

_GAPS = {
    "picture": "Picture, not shown",
    "embedded": "Video or frame, not shown",
    "control": "Form field",
    "symbol": "Symbol",
    "box": "Box",
    "furniture": "Menu, not checked",
}
_AS_WRITTEN = {
    "code": "Code or indented text: not checked",
    "formula": "Formula, as written: not checked",
    "markup": "Template or markup, as written: not checked",
}
_FOLDED = {
    "fields": "The file's fields. Only those shown outside this box were checked",
    "furniture": "Not part of the article, and not checked",
    "margins": "Page numbers and repeated headers, not checked",
}
_OF_A_PDF = {
    "scan": "Page {} is a scan or a picture. Its text is not shown and was not checked.",
    "garbled": "Some words on page {} are in a font that cannot be read, and were not checked.",
}


def inline_html(seen: StandIn) -> str:
    """For a place inside a line."""
    kind, text = seen.kind, as_text(seen.text)
    if kind == "struck":
        return (
            f'<del><span class="aside">struck out: </span>{text}<span class="aside">;</span></del>'
        )
    if kind == "sign":
        return text
    if kind == "address":
        return f'<span class="link">{text}</span>'
    if kind == "note":
        return f"<sup>[note {text}]</sup>"
    if kind in _AS_WRITTEN:
        label = ' <span class="tag">not checked</span> ' * ("\n" in text)
        return f'<code title="{_AS_WRITTEN[kind]}">{text}</code>{label}'
    if kind in _OF_A_PDF:
        return f'<span class="gap grave">{_OF_A_PDF[kind].format(text)}</span>'
    return f'<span class="gap">{_GAPS[kind]}{text and ": "}{text}</span> '


def inset_html(seen: StandIn, attributes: str = "") -> str:
    """For a place between blocks."""
    kind, text = seen.kind, as_text(seen.text)
    if kind == "rule":
        return "<hr>"
    if kind == "page":
        return f'<p class="part">Page {text} of the PDF. Pictures are not shown</p>'
    if kind == "part":
        return f'<p class="part">{text}</p>'
    if kind in _FOLDED:
        return (
            f'<details class="inset"><summary>{_FOLDED[kind]}</summary><pre>{text}</pre></details>'
        )
    if kind in _AS_WRITTEN:
        label = f"<small>{_AS_WRITTEN[kind]}</small>"
        return f'<div class="inset"{attributes}>{label}<pre>{text}</pre></div>'
    return f"<p{attributes}>{inline_html(seen)}</p>"
