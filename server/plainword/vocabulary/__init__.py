"""What is known of a term: its lexicon entry, its word class and its base form."""
