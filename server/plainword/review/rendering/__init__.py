"""From a reviewed page to HTML. Nothing here opens a user's file."""
