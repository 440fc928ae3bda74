"""Games in and out: exports, imports and backups."""
