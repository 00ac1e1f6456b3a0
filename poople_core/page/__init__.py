"""The browser's front door: `bridge.handle` turns a JSON request into a JSON view to draw."""
