"""Questions about rules and fights: lint, why, coverage, simulate, compare and odds."""
