"""The `<!-- plainword: … -->` comments."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field

from plainword.text.blocks import Comment

# Without its colon it counts only if one word or none follows, unlike a remark about plainword.
_DIRECTIVE = re.compile(
    r"\s*+/?plainword(?:\s*+:|(?=[-\s]*+\w*+\s*+\Z))[-\s]*+(\w*+)[\s:]*+(.*)",
    re.IGNORECASE | re.DOTALL,
)


@dataclass
class Directives:
    """What the comments in a document ask for."""

    switches: list[int] = field(default_factory=list)
    """The offsets at which checking goes off, on, off and so on."""
    allowed: list[str] = field(default_factory=list)
    allowing: list[Comment] = field(default_factory=list)
    """The comments that `allowed` comes from."""
    references: list[Comment] = field(default_factory=list)
    """Each with the path that it names as its text."""
    accepted: set[str] = field(default_factory=set)
    """The fingerprints of differences from the reference that are intended."""
    unknown: list[Comment] = field(default_factory=list)

    def is_off(self, offset: int) -> bool:
        """Whether checking is switched off at `offset`."""
        return bisect_right(self.switches, offset) % 2 == 1


def read_directives(comments: list[Comment]) -> Directives:
    """Pick the directives out of a document's comments."""
    directives = Directives()
    for comment in sorted(comments, key=lambda comment: comment.start):
        if not (directive := _DIRECTIVE.match(comment.text)):
            continue
        name, argument = directive[1].lower(), directive[2]
        if name in ("off", "on"):
            if (name == "off") != directives.is_off(comment.start):
                directives.switches.append(comment.end)
        elif name == "allow" and argument:
            directives.allowed.append(argument)
            directives.allowing.append(comment)
        elif name == "reference" and (path := argument.strip().strip("\"'“”‘’`")):
            directives.references.append(comment._replace(text=path))
        elif name == "accept" and argument:
            directives.accepted.add(argument.split()[0].lower())
        else:
            directives.unknown.append(comment)
    return directives
