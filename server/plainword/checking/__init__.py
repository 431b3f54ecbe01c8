"""Text and settings to findings. One file a rule."""
