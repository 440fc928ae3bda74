"""The Django app. ``scorer.rules`` can be used without Django."""
