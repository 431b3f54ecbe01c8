"""PDF files: read to blocks, and write a copy with highlights."""
