"""The one error that the recipe reports without a traceback."""


class RecipeError(Exception):
    """A source is missing or a curated list is wrong. The message says what to do."""
