"""Typed rules become Python functions."""
