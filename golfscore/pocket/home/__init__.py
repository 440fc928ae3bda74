"""The server's side: it offers the edition, and takes in the games that were played on it."""
