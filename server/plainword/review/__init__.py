"""Where pages stand, for a reviewer."""
