"""The command line's front door."""

from .arguments import main

__all__ = ["main"]
