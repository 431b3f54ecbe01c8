"""The place that a term holds in its sentence, as far as its neighbours show it."""

import re
from typing import NamedTuple

from plainword.language.classes import SUBJECTS
from plainword.language.words import Words
from plainword.text.blocks import GAP
from plainword.vocabulary.tables import Vocabulary

# Quotes, and emphasis where no parser has removed it, do not part a word from its neighbour.
_SOFT_GAP = re.compile(r"""[*_"'”’]*+\s++[*_"'“‘]*+""")
_LABEL = re.compile(r"[A-HJ-Z]\d*|[IVX]{2,}|[IVX]+[A-C]\d?")
_STARTS_A_NOUN_PHRASE = ("CD", "DT", "JJ", "NN", "PR")
_AUXILIARIES = dict.fromkeys(("am", "are", "been", "being", "is", "was", "were"), "be")
_AUXILIARIES |= dict.fromkeys(("had", "has", "having"), "have")
TIMES = frozenset("daily once today tomorrow tonight twice yesterday".split())
_NUMBERED = frozenset(
    "chromosome class cycle factor grade monosomy phase stage trisomy type".split()
)


class Slot(NamedTuple):
    """The words from `first` to before `stop`, with what surrounds them."""

    words: Words
    first: int
    stop: int

    @property
    def vocabulary(self) -> Vocabulary:
        """What is known of words."""
        return self.words.vocabulary

    def before(self, distance: int = 1) -> str:
        """The key of an earlier word; empty if there is none, or punctuation comes between."""
        index = self.first - distance
        if distance == 1:
            return self.words.keys[index] if self._touches_previous(self.first) else ""
        touching = all(map(self._touches_previous, range(index + 1, self.first + 1)))
        return self.words.keys[index] if index >= 0 and touching else ""

    def base_before(self, *, past_adverbs: bool = False) -> str:
        """The base form of the word before: "be" in "is given", or in "is not often given"."""
        for distance in (1, 2, 3):
            word = self.vocabulary.word(self.before(distance))
            if not (past_adverbs and (word.key == "not" or word.word_class == "adverb")):
                break
        return _AUXILIARIES.get(word.key, word.base)

    def after(self) -> str:
        """The key of the next word; empty if there is none, or punctuation comes between."""
        return self.words.keys[self.stop] if self._touches_previous(self.stop) else ""

    def bases_within(self, reach: int) -> set[str]:
        """Those of the words of its sentence that are so near the term."""
        sentence, records = self.words.sentences.around(self.first), self.words.records
        near = records[max(sentence.start, self.first - reach) : self.first]
        return {
            word.base for word in near + records[self.stop : min(sentence.stop, self.stop + reach)]
        }

    def is_possessive(self, index: int) -> bool:
        """Whether the word at `index` ends in "'s", or in "s'"."""
        word = self.words.written[index].lower()
        bare_apostrophe = word.endswith("s") and self.words.gaps[index + 1].startswith(("'", "’"))
        return bare_apostrophe or word.endswith(("'s", "’s"))

    @property
    def span(self) -> tuple[int, int]:
        """Where the term stands in its block's text."""
        return self.words.span(self.first, self.stop)

    @property
    def is_compounded(self) -> bool:
        """Whether a hyphen ties the term to another word."""
        return self.words.hyphenated(self.first) or self.words.hyphenated(self.stop)

    @property
    def is_bracketed(self) -> bool:
        """Whether the term is alone in brackets."""
        gaps = self.words.gaps
        return gaps[self.first].endswith("(") and gaps[self.stop].startswith(")")

    @property
    def is_quoted(self) -> bool:
        """Whether a quotation opens with the term."""
        return self.words.gaps[self.first].endswith(tuple("\"“‘'"))

    @property
    def is_in_title(self) -> bool:
        """Whether the term is in a heading in Title Case, or in a shouted sentence."""
        return self.words.sentences.is_title(self.first)

    @property
    def is_shouted(self) -> bool:
        """Whether the term and the ordinary words around it are in capitals."""
        near = self.words.written[max(0, self.first - 2) : self.stop + 2]
        is_alone = len(near) == self.stop - self.first
        return not is_alone and " ".join(near).isupper() and self.is_in_title

    @property
    def precedes_abbreviation(self) -> bool:
        """Whether a bracket with an abbreviation follows."""
        words, stop = self.words, self.stop
        if stop == len(words) or words.gaps[stop].strip() not in ("(", "["):
            return False
        return sum(map(str.isupper, words.written[stop])) > 1

    @property
    def precedes_label(self) -> bool:
        """Whether a letter or numeral completes the term's name: "hepatitis D", "trisomy 21"."""
        if not self.words.spaced(self.stop):
            return False
        label, last = self.words.written[self.stop], self.words.records[self.stop - 1].base
        if label == "type" and self.words.spaced(self.stop + 1):
            label, last = self.words.written[self.stop + 1], label
        takes_number = last in _NUMBERED or last.endswith(("ase", "virus"))
        return bool(_LABEL.fullmatch(label)) or (
            takes_number and (label[0].isdigit() or label == "I")
        )

    @property
    def shares_head(self) -> bool:
        """Whether the term's last word ends another term too: "systolic and diastolic pressure"."""
        other = self.before(2)
        return (
            self.stop - self.first > 1
            and self.before() in ("and", "or")
            and other.isalpha()
            and all(
                self.vocabulary.word(key).word_class in ("adjective", None)
                for key in (other, self.words.keys[self.first])
            )
        )

    @property
    def starts_sentence(self) -> bool:
        """Whether the term is the first thing in its sentence."""
        first = self.first
        return self.words.sentences.around(first).start == first or self.words.starts_entry(first)

    @property
    def is_label(self) -> bool:
        """Whether the term stands alone, as in a list, a cell or a heading."""
        return self.starts_sentence and not self.after()

    @property
    def follows_unknown(self) -> bool:
        """Whether code, a template tag or the like stands just before the term."""
        return self.words.gaps[self.first].rstrip().endswith(GAP)

    @property
    def precedes_unknown(self) -> bool:
        """Whether a guide to saying the term, code or the like stands just after it."""
        return self.words.gaps[self.stop].startswith(" " + GAP)

    @property
    def has_object(self) -> bool:
        """Whether a noun phrase follows, as it does a verb with an object."""
        return bool(self.after()) and self.words.tag(self.stop)[:2] in _STARTS_A_NOUN_PHRASE

    @property
    def is_passive(self) -> bool:
        """As in "it was commenced" and "the dose administered to you"."""
        before = self.base_before(past_adverbs=True)
        if self.words.keys[self.first].endswith(("ing", "s")) or before == "have":
            return False
        if before in ("be", "get", "become") or self.after() == "by":
            return self.words.keys[self.first] != self.words.records[self.first].base
        return self.words.tag(self.first) in ("VBN", "JJ") and not self.has_object

    @property
    def tense(self) -> str:
        """`past` in "it commenced" and `participle` in "it has commenced"; empty if in doubt.

        A wrong guess would write "it was began", so the tagger needs the neighbours to agree.
        """
        before = self.base_before(past_adverbs=True)
        if self.is_passive or before == "have":
            return "participle"
        is_tagged = self.words.tag(self.first) == "VBD"
        follows_noun = bool(before) and self.words.word_class(self.first - 1) == "noun"
        if follows_noun:
            return "past" if is_tagged or self.has_object else ""
        return "past" if is_tagged and (before in SUBJECTS or before == "who") else ""

    @property
    def precedes_noun(self) -> bool:
        """Whether the term describes the noun after it."""
        following = self.after()
        last = self.words.records[self.stop - 1]
        is_plural = last.key.endswith("s") and last.base != last.spelling
        if not following.isalpha() or is_plural or self.is_possessive(self.stop - 1):
            return False
        usual, here = self.words.records[self.stop].word_class, self.words.word_class(self.stop)
        return (
            usual != "function"
            and following not in TIMES
            and (here == "noun" or (usual in ("noun", None) and here != "verb"))
        )

    def _touches_previous(self, index: int) -> bool:
        if not 0 < index < len(self.words.keys):
            return False
        return self.words.gaps[index] == " " or (
            _SOFT_GAP.fullmatch(self.words.gaps[index]) is not None
            and self.words.sentences.around(index).start != index
            and not self.words.starts_entry(index)
        )
