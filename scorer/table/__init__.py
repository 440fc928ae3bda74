"""Digital play: the table, its bots, replays and the coach."""
