"""As in pyproject.toml, which a checkout or a page has no installer to read."""

VERSION = "3.0.0"
