"""What only a real server has: its commands, the live stream, backups, logs and the data folder."""
