"""Every write: one named function, and one transaction."""
