"""CommonMark and GFM by pyromark, under a mask for what site generators add to them."""
