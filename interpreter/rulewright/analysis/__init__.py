"""Questions about rules and fights, a folder to each."""
