"""The user's files: documents, settings, the dictionary and models."""
