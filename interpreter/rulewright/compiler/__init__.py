"""Typed rules become Python functions.

`layout` decides what can fire and where state is kept; `program` puts the module together. Each writer
adds to the one before: `writer`, `values`, `untraced.shortcuts`, `lists`, `choices`, `publishing`,
`changing`, `effects`, `rules`. On those stand the writers of whole functions: `events`, `actions`,
`untraced.searching`, `fields` and `setting_up`.
"""
