"""How much play matters: `tune`, `compare --tuned` (`sharp`) and `worth`, each one call as in `asking.py`.

A `survey` notes what a side is asked, and the `features` of each answer. From those, `moves` proposes changes
to a tactic, which is made of `clauses`. The `search` tries them in `trials`, and a `draft` writes the result.
"""
