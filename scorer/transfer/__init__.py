"""Games in and out: exports and imports."""
