"""Games nights at several tables, and the seasons that they add up to."""
