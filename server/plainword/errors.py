"""The errors that a user can cause and mend."""


class PlainwordError(Exception):
    """The job could not be done. The message is one line that names the cause."""


class SettingsError(PlainwordError, ValueError):
    """A setting is unknown or has a wrong value."""


class PlainwordWarning(UserWarning):
    """The job was done, but its result may be wrong. The message is one line that says why."""
