"""Playing alone, and getting better at it: the daily deal, practice and progress."""
