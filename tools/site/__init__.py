"""The steps that turn the core, the runtime and web/ into a static site."""
