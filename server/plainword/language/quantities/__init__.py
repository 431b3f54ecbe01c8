"""Numbers with their units and bounds, in one form however they are written."""
