"""The language server: one file a feature, and one that converts positions."""
