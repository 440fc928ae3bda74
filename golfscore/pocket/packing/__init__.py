"""Writing the pocket edition as static files."""
