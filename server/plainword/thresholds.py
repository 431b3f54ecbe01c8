"""Every threshold and weight that judges language and was not fitted to data.

Each is from 0 to 1 unless it counts something. `tests/corpus/thresholds.tsv` names, for each, a
labelled case that goes wrong if it is halved and one that goes wrong if it is doubled. The weights
of the scores are not here: they are held by correlations with people's ratings, not by cases.
"""

SHORT_LINE = 0.7
"""A line under this share of its paragraph's longest was ended by its writer, not wrapped."""
ENGLISH = 0.4
"""A text is not English if a dictionary has less than this share of its longer words."""

HARDEST_HALF = 0.33
"""An unlisted compound is as easy as its halves if neither is harder than this."""
GLOSS_WITHOUT_ARTICLE = 0.33
"""Words beside a term, with no bracket or "a", explain it if this share is in its meaning."""
RESTATED = 0.6
"""Any words after a term explain it if they hold this share of the words in its meaning."""
CLEAR_LEAD = 3
"""A term has one sense here if that has so many times as many cues as the next."""
PAGE_CUES = 2
"""How many cues it takes to choose a sense from the whole page."""
ALREADY_SAID = 0.6
"""A sentence explains its term if it has this share of the words of our explanation."""

# When two numbers are the same.
CONVERSION_ERROR = 0.05
"""By how much one may be off when it is in other units, as 5 kg is from 11 lb."""
DEGREES_OF_ROUNDING = 0.3
"""The same for temperatures, in degrees Celsius."""
ROUGHLY = 0.12
"""By how much one may be off after "about"."""

# How alike two words are: the product of their strengths for something that they share.
EQUIVALENT = 0.92
"""For a listed group of equivalents, or a word's usual sense."""
SECOND_SENSE = 0.76
"""For its next sense."""
RELATED_SENSE = 0.64
"""For a wider or similar sense, as "symptom" is to "cough"."""
SAME_ROOT = 0.86
"""For the first letters of a long word, as in "allergic", or the first word of a drug's name."""
SAME_KIND = 0.62
"""For being a drug, or a quantity of one kind."""
SAME_FIGURE = 0.8
"""For a quantity's figure, whatever its unit."""
IN_AN_EXPLANATION = 0.68
"""For a word that is only in the explanation of another."""
EXPLAINED = 0.85
"""How fully its explanation says a term."""
SHARE_OF_AN_EXPLANATION = 0.33
"""Nobody repeats all of an explanation: one word and this share of the rest will do."""
LIGHT = 0.3
"""The weight of a word that a faithful rewrite may well add or drop. Others weigh 1."""
SUBJECT = 0.2
"""A word in this share of a long reference's sentences tells none of them apart, and is light."""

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

NEGATION_REACH = 6
"""In tokens. A direction further from a "not" is not turned round by it."""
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
"""Under this chance that its source entails it, a line is to be checked, or a doubt confirmed."""
UNFOUNDED = 0.05
"""Under this, advice in new words is invented, and part of a source sentence may be lost."""
