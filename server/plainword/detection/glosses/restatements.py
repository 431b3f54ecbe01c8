"""Words after a term that say most of what the lexicon does, in whatever form.

"Mammograms use X-rays to look at the breast" has no sign of a gloss, but it is one.
"""

from functools import cached_property

from plainword import thresholds
from plainword.detection.glosses.gloss import Gloss, marks_before
from plainword.detection.glosses.meanings import root_of, roots_in
from plainword.detection.terms import Term
from plainword.language.classes import FUNCTION_WORDS, MODALS
from plainword.language.words import Words
from plainword.lists import class_of_words
from plainword.memo import memoized
from plainword.vocabulary.tables import Vocabulary

_SETTING_OFF = (",", "-", "–", "—", ":")
_BEFORE_A_SUBJECT = frozenset(("a", "an", "the", "your"))
# After these comes another subject, what may happen, or a form that is judged elsewhere.
_NO_RESTATEMENT = MODALS | {"and", "are", "but", "is", "not", "or", "was", "were"}
_UNTELLING = " ".join(FUNCTION_WORDS | class_of_words("untelling-words"))
_REACH = 14
_FEWEST_WORDS = 2


class Restatements:
    """Compares the rest of a term's sentence with its entry."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._telling = memoized(self._telling_roots)

    def after(self, term: Term, words: Words) -> Gloss | None:
        """The stretch that restates `term`, if it is a subject or is set off by a sign."""
        first = term.stop
        if not term.entry or first == len(words) or not (stop := _end_of_stretch(term, words)):
            return None
        said = {root_of(word.base) for word in words.records[first:stop]}
        for text in term.entry.meanings:
            ours = self._telling((term.name, text))
            if len(ours & said) >= max(_FEWEST_WORDS, thresholds.RESTATED * len(ours)):
                return Gloss(first, stop, "loose" if marks_before(words, first) else "statement")
        return None

    def says_most(self, term: Term, keys: list[str]) -> bool:
        """Whether some words hold more than half of one of the meanings in a term's entry."""
        if not term.entry:
            return False
        said = set(map(root_of, self._vocabulary.bases(keys)))
        meanings = (self._telling(("", text)) for text in term.entry.meanings)
        return any(len(ours & said) > len(ours - said) for ours in meanings)

    @cached_property
    def _untelling(self) -> frozenset[str]:
        return roots_in(_UNTELLING, self._vocabulary)

    def _telling_roots(self, texts: tuple[str, str]) -> frozenset[str]:
        """Those of a meaning, less those of a name and words such as "the" and "common"."""
        name, meaning = texts
        vocabulary = self._vocabulary
        return roots_in(meaning, vocabulary) - roots_in(name, vocabulary) - self._untelling


def _end_of_stretch(term: Term, words: Words) -> int:
    """Where the words that might restate a term end; 0 if none could, as in a list."""
    first, sentence = term.stop, words.sentences.around(term.first)
    marks = marks_before(words, first)
    if first not in sentence or words.keys[first] in _NO_RESTATEMENT or words.hyphenated(first):
        return 0
    lead = term.first - sentence.start
    is_subject = lead == 0 or (lead == 1 and words.keys[sentence.start] in _BEFORE_A_SUBJECT)
    is_named = "called" in words.keys[max(0, term.first - 2) : term.first]
    if marks not in _SETTING_OFF and (marks or not (is_subject or is_named)):
        return 0
    last = min(sentence.stop, first + _REACH)
    ends = (at for at in range(first + 1, last) if marks_before(words, at) in (",", ";"))
    stop = next(ends, last)
    is_in_a_list = marks == "," and (
        marks_before(words, term.first) == "," or words.keys[stop : stop + 1] in (["and"], ["or"])
    )
    return 0 if is_in_a_list else stop
