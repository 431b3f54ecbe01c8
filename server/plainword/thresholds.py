"""Every threshold and weight that judges language and was not fitted to data.

Each is from 0 to 1 unless it counts something. `tests/corpus/thresholds.tsv` names, for each, a
labelled case that goes wrong if it is lowered and one that goes wrong if it is raised.
"""

SHORT_LINE = 0.7
"""A line under this share of its paragraph's longest was ended by its writer, not wrapped."""
ENGLISH = 0.4
"""A text is not English if a dictionary has less than this share of its longer words."""

# How much of some words another text says.
HINTED = 0.15
"""Less than this is chance."""
PARTLY_SAID = 0.33
"""Less than this is gone, or new."""
SAID = 0.55
"""This much is there, perhaps in other words."""
SURELY_SAID = 0.8
"""This much is the same words, or synonyms."""

# How sure it is that two sentences answer each other.
LINKED = 0.35
"""With less, they are no partners."""
FIRM = 0.6
"""With this much, a difference between them needs little other evidence."""
AGREEMENT = 0.12
"""What a link gains if each is the other's best, and again if their neighbours are linked too."""

# How alike the surroundings of two numbers, drugs or details are.
SAME_PLACE = 0.25
"""With this much, one may have been written in place of the other."""
SURELY_SAME_PLACE = 0.5
"""The same, for two that are of different kinds or are often used loosely."""
MARGIN = 0.1
"""How much better one reading must fit than another to be preferred."""
PAST_A_WORD = 0.22
"""How fast the weight of a surrounding word fades: by a factor of e over a distance of 1."""
PAST_A_COMMA = 0.75
"""The same for a comma, a conjunction or the start of a clause."""

SHORT_SENTENCE = 9
"""In ideas. Between two such sentences, opposite words need not stand among the same words."""
NEGATION_REACH = 6
"""In tokens. A direction further from a "not" is not turned round by it."""
LONGEST_ITEM = 2
"""In ideas. A direction in so short an item of a list is about that item alone."""
SAME_WORD = 0.68
"""Two words that are this alike can be the one that a negation governs."""
FADE = 0.7
"""Each word further from a negation weighs this share of the one before."""

LONG_TEXTS = 150
"""In sentences, both texts together. Among so many, some are alike by chance."""
NEW_WORDS = 0.4
"""A line is to be checked if this share of its main words has no counterpart."""
CONTRADICTED = 0.9
"""From this chance of a contradiction, by the second reader, a line differs."""
ENTAILED = 0.5
"""Under this chance that its source entails it, a line is to be checked."""
DENIED = 0.3
"""Under this, a doubt that a rule has about the line becomes a serious difference."""
ENTAILED_IN_RETURN = 0.05
"""The same for a source sentence, of which a faithful rewrite often says a little less."""
