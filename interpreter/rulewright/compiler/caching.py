"""Looking a term up among its earlier results. `passes.cache_results` says which, and by what."""

import ast
from collections.abc import Callable

from rulewright.compiler.passes.cache_results import Inputs
from rulewright.compiler.writer import Writer
from rulewright.rules.terms import Term
from rulewright.rules.types import ListOf, MapOf

#: Python limits the blocks within each other, and a handler counts as some.
_ROOMY = 8


class Caching(Writer):
    #: False in what runs seldom, and within a term that is itself looked up.
    caches = True
    #: The tests that were worked out for the key.
    answered: dict[Term, ast.expr] = {}  # noqa: RUF012

    def key_for(self, term: Term) -> Inputs | None:
        if not (self.caches and self.module.caches_results and self.loops < _ROOMY):
            return None
        return self.module.cache.key(term)

    def cached(self, inputs: Inputs, work_out: Callable[[], ast.expr]) -> ast.expr:
        """A key that cannot be read, as through a thing that is none, is a miss that is not kept."""
        self.module.results.append(table := {})  # type: ignore[var-annotated]
        answered = {test: self.held(self.value(test)) for test in inputs.tests}
        self.caches, self.answered = False, answered
        self.write("try: pass\nexcept MISSES: pass")
        attempt, result = self.body[-1], self.fresh()
        assert isinstance(attempt, ast.Try)
        with self.into(attempt.body):
            parts = [*map(self._in_a_key, inputs.paths.values()), *answered.values()]
            key = parts[0] if len(parts) == 1 else self.code("(_0,)", parts)
            self.body[:] = self.body[1:]
            self.write("_0 = _1[_2]", result, self.const(table), key)
        with self.into(attempt.handlers[0].body), self.handling():
            self.write("_0 = keep(_1, _2)", result, self.const(table), work_out())
        self.caches, self.answered = True, {}
        return result

    def _in_a_key(self, term: Term) -> ast.expr:
        if isinstance(term.type, ListOf | MapOf):
            return self.code(
                "(*_0,)" if isinstance(term.type, ListOf) else "(*_0.items(),)", self.value(term)
            )
        return self.value(term)
