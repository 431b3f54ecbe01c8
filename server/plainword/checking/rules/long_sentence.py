"""`long-sentence`: more words than `max-sentence-length`."""

from collections.abc import Iterator

from plainword.checking.findings import Finding
from plainword.checking.rule import Draft, Rule
from plainword.checking.whole_page import about_a_stretch
from plainword.language.counts import parts_words
from plainword.language.words import Words

CODE = "long-sentence"


def _check(draft: Draft) -> Iterator[Finding]:
    """Each sentence over the limit, from its first word to its last."""
    survey, limit = draft.survey, draft.settings.limit(CODE) or 0
    for block, analysis in zip(survey.document.blocks, survey.analyses, strict=True):
        words = analysis.words
        if len(words) <= limit:
            continue
        for sentence in map(words.sentences.around, words.sentences.starts):
            if len(sentence) > limit and (length := _length(words, sentence)) > limit:
                message = (
                    f"This sentence has {length} words; the limit is {limit}. Try splitting it."
                )
                stretch = words.span(sentence.start, sentence.stop)
                yield from about_a_stretch(draft, CODE, message, block, stretch)


def _length(words: Words, sentence: range) -> int:
    return 1 + sum(map(parts_words, words.gaps[sentence.start + 1 : sentence.stop]))


RULE = Rule(CODE, "A sentence with more words than the limit.", "advice", _check)
