"""What is known of a term, whichever model judges it."""
