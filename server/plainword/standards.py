"""The rules' codes, and which rules and limits each style turns on."""

from typing import NamedTuple

RULES = (
    "complex-word",
    "unexplained-abbreviation",
    "wrong-explanation",
    "meaning-change",
    "long-sentence",
    "complex-share",
    "reading-grade",
    "unknown-directive",
)
"""Those that are selected unless the settings say otherwise."""
PHRASE_RULES = (
    "passive-voice",
    "unsafe-dose",
    "hard-number",
    "inclusive-language",
    "vague-instruction",
)
"""Those that a team can add phrases to. Every style has them."""
ALL_RULES = (
    *RULES,
    *PHRASE_RULES,
    "dose-style",
    "negative-contraction",
    "block-capitals",
    "long-paragraph",
    "long-list",
    "smog-grade",
)


class Limit(NamedTuple):
    """The setting that holds a rule's limit, and the limit of a rule that is added without one."""

    setting: str
    usual: float


LIMITS = {
    "long-sentence": Limit("max_sentence_length", 20),
    "complex-share": Limit("max_complex_share", 2),
    "reading-grade": Limit("max_reading_grade", 8),
    "long-paragraph": Limit("max_paragraph_length", 5),
    "long-list": Limit("max_list_length", 7),
    "smog-grade": Limit("max_smog_grade", 8),
}


class Standard(NamedTuple):
    """What a style asks for. A limit turns its rule on."""

    rules: tuple[str, ...]
    limits: dict[str, float]


STYLES = {
    "nhs": Standard(
        (*PHRASE_RULES, "dose-style", "negative-contraction", "block-capitals"),
        {"long-sentence": 20, "long-paragraph": 3, "long-list": 6, "smog-grade": 9},
    ),
    "us": Standard(
        (*PHRASE_RULES, "dose-style"),
        {"long-sentence": 25, "long-paragraph": 5, "long-list": 7, "smog-grade": 8},
    ),
}
