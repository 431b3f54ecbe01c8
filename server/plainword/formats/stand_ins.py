"""What a reviewer is shown for markup that holds no prose. A template's field can be a dose."""

import re
from collections.abc import Iterator
from html import unescape

from plainword.formats.html.fragment import INLINE_ELEMENTS, TAG, values_in
from plainword.text.appearance import StandIn, Unprose

_NOTHING = StandIn("")
# Whatever is left open runs to the end, which keeps the search linear.
_COMMENT = re.compile(
    r"""<!--.*?(?:-->|\Z) | \{\s*+/\*.*?(?:\*/\s*+\}|\Z) | \{\{-?\s*+/\*.*?(?:\}\}|\Z)
    | \{\#.*?(?:\#\}|\Z) | %%.*?(?:%%|\Z) | \A%\ .* | \A\{(?:::|%-?\s*+)comment\b.*""",
    re.VERBOSE | re.DOTALL,
)
_HTML_COMMENT = re.compile(r"(?s)<!--.*?(?:-->|\Z)")
_HIDDEN = re.compile(r"""[\s"'=]hidden\b""")
_NEVER_SEEN = re.compile(r"(?is)<(script|style|template)\b.*?(?:</\1\s*+>|\Z)|<[!?][^<>]*+>")
# A list of attributes, the target of a link, a closing tag, an anchor.
_ONLY_MARKUP = re.compile(
    r"""\{[:.\#][^{}]*+\} | \{[a-z][\w:-]*+\} | \([^\s()]*+(?:\ "[^"]*+")?\)=? | \[\[[^\[\]]*+\|
    | </[^<>]*+> | \\\{\#.* | \^[\w-]++""",
    re.VERBOSE,
)
_AUTOLINK = re.compile(
    r"<([^\s<>@]++@[^\s<>]++|(?:[\w+.-]++:[/\d]|(?i:mailto|tel|sms|doi|urn):)[^\s<>]*+)>"
)
_NOTE = re.compile(r"\[\^([^\[\]]++)\]")
# What is left of `!!! warning`, `:::tip` or `[!NOTE]` beside the box's title.
_BOX = re.compile(r"(?:[!?:]++\+?|\[!) *+([A-Za-z][A-Za-z -]*+)(?:\][+-]?)?")
_BETWEEN_PARTS = {"mfrac": "/", "msup": "^", "msub": "_", "msubsup": "_^"}
_ANNOTATION = re.compile(r"(?is)<annotation\b.*?(?:</annotation[^<>]*+>|\Z)")
_KIND_OF_ELEMENT: dict[str, Unprose] = {
    **dict.fromkeys(("code", "kbd", "samp", "tt", "var", "pre", "codeblock"), "code"),
    **dict.fromkeys(("img", "svg", "canvas"), "picture"),
    **dict.fromkeys(("iframe", "object", "embed", "video", "audio", "noscript"), "embedded"),
    **dict.fromkeys(("input", "select", "textarea", "datalist"), "control"),
    **dict.fromkeys(("a", "span"), "furniture"),
    "math": "formula",
}


def stand_in_for(written: str) -> StandIn:
    """Backticks give code, `<https://nhs.uk>` an address, and a comment nothing."""
    written = _COMMENT.sub("", written.strip()).strip()
    if written == "!" or written.startswith("![["):
        return StandIn("picture", written.strip("![]"))
    if written.startswith(("`", "~~~")) and (code := written.strip("`~").strip(" \n")):
        return StandIn("code", code)
    if not any(map(str.isalnum, written)) or _ONLY_MARKUP.fullmatch(written):
        return _NOTHING
    if address := _AUTOLINK.fullmatch(written):
        return StandIn("address", address[1])
    if note := _NOTE.fullmatch(written):
        return StandIn("note", note[1])
    if box := _BOX.fullmatch(written):
        return StandIn("box", box[1].lower())
    if written.startswith(("$", "\\")):
        return StandIn("formula", written)
    if tag := TAG.match(written):
        return _for_element(tag, written)
    return _NOTHING if _NEVER_SEEN.fullmatch(written) else StandIn("markup", written)


def text_in_html(html: str) -> str:
    """Its words, with a line for each block."""
    seen = _NEVER_SEEN.sub("", _HTML_COMMENT.sub("", html))
    lines = _without_tags(" ".join(seen.split())).split("\n")
    return "\n".join(filter(None, map(str.strip, lines)))


def _for_element(tag: re.Match[str], written: str) -> StandIn:
    name = tag["name"]
    kind = _KIND_OF_ELEMENT.get(name.lower())
    if kind == "code":
        # Its lines and spaces are its layout.
        return StandIn(kind, _without_tags(written).strip("\n"))
    if kind == "formula":
        return StandIn(kind, _on_one_line(written))
    if kind:
        text = text_in_html(written).replace("\n", " ") or unescape(values_in(tag).get("value", ""))
        is_unseen = kind == "furniture" or name == "noscript" or _HIDDEN.search(tag[0])
        is_for_scripts = name == "input" and is_unseen
        return _NOTHING if is_for_scripts or (is_unseen and not text) else StandIn(kind, text)
    # A component, such as `<Dose mg={5} />`, can show anything.
    is_component = name[0].isupper() and not name.isupper()
    return StandIn("markup", written) if is_component else _NOTHING


def _on_one_line(mathml: str) -> str:
    """A half is "1/2", and not "1 2"."""
    texts, done = [], 0
    # For each open element: the signs still to go between its children, and what closes it.
    opened: list[tuple[Iterator[str], str]] = [(iter(()), "")]
    for tag in TAG.finditer(mathml := _ANNOTATION.sub("", mathml)):
        texts.append(mathml[done : tag.start()].strip())
        name, done = tag["name"].lower(), tag.end()
        if tag["closing"]:
            texts.append(opened.pop()[1] if opened[1:] else "")
        elif not tag[0].endswith("/>"):
            sign = next(opened[-1][0], None)
            opener = "√(" if name == "msqrt" else "(" * (name == "mrow" and sign is not None)
            texts += sign or "", opener
            signs = ("", *_BETWEEN_PARTS[name]) if name in _BETWEEN_PARTS else ()
            opened.append((iter(signs), ")" * bool(opener)))
    return unescape("".join(texts))


def _without_tags(html: str) -> str:
    """A superscript keeps a sign, so that 10<sup>9</sup> is not 109."""

    def in_place_of(tag: re.Match[str]) -> str:
        name = tag["name"].lower()
        if name == "sup" and not tag["closing"]:
            return "^"
        return "" if name in INLINE_ELEMENTS and name != "a" else "\n"

    return unescape(TAG.sub(in_place_of, html))
