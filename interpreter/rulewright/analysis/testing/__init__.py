"""Runs the encounters that have `expect`, and notes which rules they reach."""
