"""`long-sentence`: more words than `max-sentence-length`."""

from collections.abc import Iterator

from plainword.checking.findings import Finding
from plainword.checking.rule import Draft, Rule
from plainword.language.counts import parts_words
from plainword.language.words import Words

CODE = "long-sentence"


def _check(draft: Draft) -> Iterator[Finding]:
    """Each sentence over the limit, from its first word to its last."""
    survey, limit, path = draft.survey, draft.settings.max_sentence_length or 0, draft.path
    for block, analysis in zip(survey.document.blocks, survey.analyses, strict=True):
        words = analysis.words
        if len(words) <= limit:
            continue
        for sentence in map(words.sentences.around, words.sentences.starts):
            if (length := _length(words, sentence)) <= limit:
                continue
            start, end = words.span(sentence.start, sentence.stop)
            if not survey.document.directives.is_off(block.source_span(start, end)[0]):
                span = survey.span(block, start, end)
                message = (
                    f"This sentence has {length} words; the limit is {limit}. Try splitting it."
                )
                yield Finding(
                    path, CODE, span.text, span.quote, True, message, span.start, span.end
                )


def _length(words: Words, sentence: range) -> int:
    return 1 + sum(map(parts_words, words.gaps[sentence.start + 1 : sentence.stop]))


RULE = Rule(CODE, "A sentence with more words than the limit.", "advice", _check)
