"""Versioned msgpack files, and writes that never leave half a file."""
