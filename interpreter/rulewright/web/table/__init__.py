"""The Table screen: a game in progress, on a page."""
