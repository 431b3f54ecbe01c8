"""One number for how hard a word or phrase is, out of context."""

from plainword.detection.detector import Detector
from plainword.detection.judge import Judge
from plainword.language.words import Words

# Readers rate a phrase as harder than its hardest word. Fitted to CWI 2018's training splits.
_PER_FURTHER_WORD = 0.1
_MOST_FURTHER_WORDS = 2
# The table would give "PET" the value of "pet". This is their mean in CompLex's training split.
_ABBREVIATION = 0.55


def difficulty(term: str, judge: Judge, detector: Detector) -> float:
    """From 0 for plain to 1 for hard."""
    words = Words(term, detector.vocabulary)
    hardest = max(map(judge.difficulty, words.keys), default=0.0)
    if not judge.follows_lexicon:
        return hardest
    is_symbol = len(term) == 1 and term.isupper() and term not in "AI"
    if is_symbol or any(found.kind == "abbreviation" for found in detector.terms(words)):
        hardest = max(hardest, _ABBREVIATION)
    further = sum(map(words.joined, range(len(words))))
    return min(1.0, hardest + _PER_FURTHER_WORD * min(further, _MOST_FURTHER_WORDS))
