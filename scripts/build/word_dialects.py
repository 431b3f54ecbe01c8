"""Find the words that show a text to be British or American."""

import re

from plainword.vocabulary.tables import Vocabulary
from scripts.build.sources import Sources

# British writers use these American spellings too.
SHARED = re.compile(
    r"""iz(?:e|ing|ation|able)|fet(?:al|us)|sulf|program|meter|practic|licens|check|curb|draft|tire
    |judgment|inquir|aging|yogurt|specialt|medieval|encyclopedi|humor(?:al|ous)|dialog|analog""",
    re.VERBOSE,
)
BRITISH = "carer carers gp gps nappies nappy nhs paracetamol physiotherapist poo whilst".split()
AMERICAN = "acetaminophen copay diaper diapers medicaid medicare poop".split()
FEWEST_USES = 20


def build_spelled_in(sources: Sources, vocabulary: Vocabulary) -> dict[str, int]:
    """1 for a word that only British English has, and -1 for one that only American has."""
    signs = {}
    for word in sources.vocabulary:
        american = vocabulary.word(word).spelling
        uses = sources.wikipedia.get(american, 0) + sources.health[american]
        if american != word and uses >= FEWEST_USES:
            signs[word] = 1
            # "for" is no sign just because "four" looks like its British spelling.
            rarely_british = sources.wikipedia.get(word, 0) * 50 < uses and uses > 50 * FEWEST_USES
            if not SHARED.search(american) and not rarely_british:
                signs[american] = -1
    return signs | dict.fromkeys(BRITISH, 1) | dict.fromkeys(AMERICAN, -1)
