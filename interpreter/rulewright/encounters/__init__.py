"""Who fights, what is scripted and what is expected."""
