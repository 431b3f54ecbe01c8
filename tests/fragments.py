"""Random documents, made of the pieces most likely to confuse a parser."""

from hypothesis import strategies as st

WORDS = ["an analgesic", "dyspnoea", "myocardial", "infarction", "prior", "to", "Take ", " é", "💊"]
SPACES = [" ", " ", "\n", "\n\n", "\r\n", "\r", "\t", "    ", "\x0c", "\u2028", "\u00a0", "\u00ad"]
MARKUP = [
    *"* ** _ ` ``` ~~~ # > - | [ ] ( ) ](a) ![ < </ <b> </b> <div> <code> </code>".split(),
    *"&shy; &amp; , ; / b.i.d. COPD U Dr means stool".split(),
    *"{ } {{ }} {% %} {# #} $ $$ \\ \\( --- +++ title: \" ' : . !!! ::: <!-- --> [^a] [!a]".split(),
    "<!-- plainword: off -->",
    "<!-- plainword: on -->",
    "<!-- plainword: allow dyspnoea -->",
    '<img alt="',
    "```{note}",
    "export const ",
    " (hard breathing)",
]

fragments = st.one_of(st.sampled_from(WORDS), st.sampled_from(SPACES), st.sampled_from(MARKUP))
documents = st.lists(fragments, max_size=40).map("".join)
insertions = st.lists(fragments, max_size=4).map("".join)
