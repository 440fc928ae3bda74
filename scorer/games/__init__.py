"""The stored game: ``load`` reads one, and every write is one function and one transaction."""
