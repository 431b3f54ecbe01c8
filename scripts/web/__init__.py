"""Build the static folder of the page in `web/`, and serve it to try."""
