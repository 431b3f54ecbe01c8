"""A case is a reference and its rewrite, with `=>` between them."""

import plainword


def differences(case):
    reference, rewrite = (text.strip(" ") for text in case.split("=>"))
    found = plainword.compare(rewrite, reference).differences
    for text, excerpt in (
        p for d in found for p in ((reference, d.reference), (rewrite, d.rewrite))
    ):
        assert not excerpt or excerpt.text == text[excerpt.start.offset : excerpt.end.offset]
    return found


def serious(case):
    """Each serious difference's kind, and its text in the reference and in the rewrite."""
    return [
        (d.kind, d.reference and d.reference.text, d.rewrite and d.rewrite.text)
        for d in differences(case)
        if d.serious
    ]


def kinds(case):
    return {kind for kind, _, _ in serious(case)}


def is_faithful(case):
    return not any(d.serious or d.kind == "omission" for d in differences(case))
