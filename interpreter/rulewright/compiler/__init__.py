"""The checked rules as Python functions, for measuring alone: thousands of fights that nobody hears.

It must give the very fights that `engine` does, and explains nothing: a fight that fails here is played again
there. `layout` decides what can fire and where state is kept, `passes` rewrite terms, and `program` puts the
module together. Each writer adds to the one before: `writer`, `caching`, `strength_reduction`, `loops`,
`expressions`, `choices`, `publishing`, `assignments`, `effects`, `triggers`. On those stand the writers
of whole functions: `events`, `candidates` and `actions`, `fields`, and `setup`.
"""
