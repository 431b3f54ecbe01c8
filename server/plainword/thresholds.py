"""Every threshold that judges language."""

SHORT_LINE = 0.7
"""A line under this share of its paragraph's longest was ended by its writer, not wrapped."""
