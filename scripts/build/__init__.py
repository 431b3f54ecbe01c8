"""Build the shipped models and the files that are generated from the code."""
