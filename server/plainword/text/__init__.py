"""Source to prose: blocks of readable text that know their place in the untouched source."""
