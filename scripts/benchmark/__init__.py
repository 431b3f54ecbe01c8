"""Measure time and memory, and try hostile input."""
