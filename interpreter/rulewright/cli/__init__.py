"""The commands. Nothing else prints or exits."""
