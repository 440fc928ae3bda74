"""Clubs: the home page, getting in, and connecting phones."""
