"""Looking back: past games, players and the leaderboard."""
