"""How many fights a search may play. Seconds would not give the same result on every machine."""

USUAL_BUDGET, LEAST_BUDGET, MOST_BUDGET = 100_000, 500, 100_000_000
#: In a comparison, for each side in each arm.
BUDGET_IN_A_COMPARISON = 40_000
