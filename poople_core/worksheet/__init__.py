"""Spelling sheets for a class, the same from the page and from the command line."""
