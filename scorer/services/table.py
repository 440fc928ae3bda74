from scorer.models.deals import Notice

__all__ = ["Notice"]
