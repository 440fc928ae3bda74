"""What several pages draw: words for the rules, the score sheet, charts."""
