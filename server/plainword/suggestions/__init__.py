"""What to write instead. Where a sentence leaves doubt, nothing is offered."""
