"""The expression language: its grammar, its syntax tree and its dice."""
