"""Each format reads a source to blocks, and makes a change of their prose in that source."""
