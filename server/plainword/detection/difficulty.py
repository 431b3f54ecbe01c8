"""One number for how hard a word or phrase is, out of context."""

from plainword.detection.judge import Judge
from plainword.text.words import Words

# Readers rate a phrase or a compound as harder than its hardest word. Fitted to CWI 2018's training splits.
_PER_FURTHER_WORD = 0.07
_MOST_FURTHER_WORDS = 2


def difficulty(term: str, judge: Judge) -> float:
    """From 0 for plain to 1 for hard."""
    words = Words(term)
    hardest = max(map(judge.difficulty, words.keys), default=0.0)
    further = sum(map(words.joined, range(len(words)))) if judge.follows_lexicon else 0
    return min(1.0, hardest + _PER_FURTHER_WORD * min(further, _MOST_FURTHER_WORDS))
