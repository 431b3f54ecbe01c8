"""The classes of words that several modules share. `models/lists/classes.tsv` explains each."""

from plainword.lists import class_of_words, cues

FUNCTION_WORDS = class_of_words("stop-words")
SMALL_WORDS = class_of_words("small-words")
DETERMINERS = class_of_words("determiners")
SUBJECTS = class_of_words("subjects")
MODALS = class_of_words("modals")
AUXILIARIES = class_of_words("auxiliaries")
COMMANDS = class_of_words("commands")
NEGATORS = frozenset(cue for cue, value in cues("negation").items() if value == "negator")
""" "not", "never", "without" and the like. `negation.py` finds what they govern."""
