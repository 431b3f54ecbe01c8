"""The errors that a user can cause and mend."""

import os
import re

# No part of a path: the user's words, in double quotes, or a backslash that stands alone.
_KEPT_OR_BACKSLASH = re.compile(r"""("[^"]*"|[ ']\\[ '])|\\""")


def with_slashes(message: str) -> str:
    """A message with its paths written as on every other system."""
    if os.sep == "/":
        return message
    return _KEPT_OR_BACKSLASH.sub(lambda found: found[1] or "/", message)


class PlainwordError(Exception):
    """The job could not be done. The message is one line that names the cause."""

    def __str__(self) -> str:
        return with_slashes(super().__str__())


class SettingsError(PlainwordError, ValueError):
    """A setting is unknown or has a wrong value."""


class PlainwordWarning(UserWarning):
    """The job was done, but its result may be wrong. The message is one line that says why."""

    def __str__(self) -> str:
        return with_slashes(super().__str__())
