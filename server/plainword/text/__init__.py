"""Blocks of prose with their structure, spans and lines. Nothing here knows a file format."""
