"""The daily clock, a game and its moves, hints, the review, streaks, spoilers and share text."""
