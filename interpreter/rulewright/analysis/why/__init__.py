"""Why a rule did or did not fire, and what a field is the sum of."""
