"""Which words count, their tiers and meanings, and reading a word file."""
