"""Corpora and labels to tables and thresholds."""
