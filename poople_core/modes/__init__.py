"""Addresses, and each way to play."""
