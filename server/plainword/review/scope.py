"""Which rules a report runs. A reviewer sees what is hard, also where CI is told to let it pass."""

from dataclasses import replace

from plainword.settings import RULES, Settings

NOTHING_HIDDEN = {"ignore": (), "hide-repeats": False}
"""These win over a settings file, but not over a flag."""

FOR_THE_CHECKLIST = (
    "passive-voice",
    "hard-number",
    "unsafe-dose",
    "vague-instruction",
    "long-paragraph",
    "long-list",
)
"""The HTML report runs these too, unless a flag leaves them out."""


def widened(settings: Settings) -> Settings:
    """With the usual rules, as well as any other that the team selects."""
    if settings.select == RULES:
        return settings
    own = (code for code in settings.select if code not in RULES)
    return replace(settings, select=RULES, extend_select=(*settings.extend_select, *own))
