"""The Rules screen. `editing`, `trials` and `entries` run in workers; the others draw."""
