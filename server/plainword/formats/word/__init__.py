"""Word files: read to blocks, and write a copy with comments and tracked changes."""
