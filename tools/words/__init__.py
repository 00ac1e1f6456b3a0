"""The recipe for words.txt and definitions.txt. Run it with `python -m tools.words`."""
