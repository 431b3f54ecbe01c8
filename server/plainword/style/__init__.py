"""What the standards ask of a sentence besides plain words: its voice, doses, numbers and tone."""
