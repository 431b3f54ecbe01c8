"""Which terms are hard."""
