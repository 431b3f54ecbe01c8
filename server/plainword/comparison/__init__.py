"""How close a rewrite is to its reference, and what differs between them."""
