"""Prose in the named fields of JSON, YAML and front matter."""
