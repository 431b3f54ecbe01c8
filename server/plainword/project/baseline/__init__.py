"""The findings that a team has chosen to live with for now."""
