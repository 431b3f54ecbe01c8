"""What any editor needs. Places are offsets into the source, and no protocol is known here."""
