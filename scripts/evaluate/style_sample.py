"""Draw findings from real pages for an editor to read, and score the labels that they were given.

A finding is drawn by a hash, so one that stays the same keeps its label. Any that has none is
printed with its sentence, in the shape of a row of `style-findings.tsv`.
"""

import hashlib
import warnings
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import plainword
from plainword.settings import ALL_RULES, RULES
from scripts import ROOT, datasets
from scripts.evaluate.style import AS_INIT_WRITES, Page, documents, findings_on, medlineplus

_LABELS = ROOT / "tests/corpus/of-real-pages/style-findings.tsv"
# Only the US style marks "plenty". MedlinePlus's data has no paragraphs to count.
_NEW_RULES = plainword.Settings(style="us", select=ALL_RULES[len(RULES) :])
_NEEDS_PARAGRAPHS = ("long-paragraph", "long-list")
_OF_A_RULE = 50
_FIRST_USES = 100
_AROUND = 90


class Drawn(NamedTuple):
    """A finding. Only its key and its marked words are ever stored."""

    key: str
    marked: str
    context: str


def _by_rule(pages: Iterable[Page], settings: plainword.Settings) -> dict[str, list[Drawn]]:
    found: dict[str, set[Drawn]] = defaultdict(set)
    for name, text in pages:
        for finding in findings_on((name, text), settings):
            start, end = finding.start.offset, finding.end.offset
            key = hashlib.sha256(f"{start} {name}".encode()).hexdigest()[:8]
            before, after = text[max(start - _AROUND, 0) : start], text[end : end + _AROUND]
            context = " ".join(f"{before}«{finding.text}»{after}".split())
            marked = " ".join(finding.text.split()[:4])
            found[finding.code].add(Drawn(key, marked, context))
    return {code: sorted(drawn) for code, drawn in found.items()}


def _samples(data: Path) -> dict[str, list[Drawn]]:
    topics = list(medlineplus(data))
    real = _by_rule(documents(data, "plain", "technical"), _NEW_RULES)
    of_topics = _by_rule(topics, _NEW_RULES)
    samples = {
        code: sorted(real.get(code, []) + of_topics.get(code, []) * (code not in _NEEDS_PARAGRAPHS))
        for code in _NEW_RULES.select
    }
    first_uses = [
        drawn
        for pages in (documents(data, "plain"), topics)
        for drawn in _by_rule(pages, AS_INIT_WRITES)["complex-word"][:_FIRST_USES]
    ]
    return {code: drawn[:_OF_A_RULE] for code, drawn in samples.items()} | {
        "complex-word": first_uses
    }


def _main(data: Path) -> None:
    warnings.simplefilter("ignore", plainword.PlainwordWarning)
    rows = (line.split("\t") for line in _LABELS.read_text("utf-8").splitlines()[1:])
    labels = {(code, key): verdict == "act" for code, key, _, verdict in rows}
    for code, sample in _samples(data).items():
        verdicts = [labels[code, drawn.key] for drawn in sample if (code, drawn.key) in labels]
        print(f"{code}: {sum(verdicts)} of {len(verdicts)} worth acting on")
        for drawn in sample:
            if (code, drawn.key) not in labels:
                print(code, *drawn, sep="\t")


if __name__ == "__main__":
    _main(datasets.data_folder(__doc__))
