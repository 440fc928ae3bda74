"""The scorecard: starting a game at a real table, entering holes, and correcting them."""
