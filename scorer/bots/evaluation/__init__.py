"""What each legal move is worth. The expert and the coach share this; docs/bots.md explains it."""
