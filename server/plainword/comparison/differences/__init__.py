"""What differs between linked sentences: one file a kind."""
