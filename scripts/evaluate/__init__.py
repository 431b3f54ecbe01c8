"""Measure how good the findings, fixes and comparisons are."""
