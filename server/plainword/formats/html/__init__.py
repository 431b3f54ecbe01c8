"""HTML: whole pages, and fragments inside Markdown."""
