"""The exact chances of an expression."""
