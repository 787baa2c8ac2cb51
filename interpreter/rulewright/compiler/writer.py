"""The module being generated, and the writing of one function in it.

Generated code knows these names: `S` the fight, `rand` its dice, `fired` the counts of rules, `d` the depth
of the running event, and those of `runtime.NAMES`.
"""

import ast
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import count
from typing import Any

from rulewright.compiler import templates
from rulewright.compiler.layout import Layout, Memo
from rulewright.compiler.nesting import HANDLER, MOST_LOOPS, flatten
from rulewright.compiler.passes.cache_results import ResultCache
from rulewright.compiler.passes.fold_constants import Folder
from rulewright.compiler.passes.inline import Inliner
from rulewright.compiler.passes.memoize import Memoizer
from rulewright.compiler.templates import Piece, placed
from rulewright.rules.model import Entry, Event
from rulewright.rules.terms import Const, FormulaCall, Term
from rulewright.rules.types import INT, Type

#: The expression that each variable, and each field of the event at hand, stands for.
Names = dict[object, ast.expr]
#: So many passes may go uncounted as work, where nothing multiplies them.
FEW = 12
PASSES = ("propagate", "inline", "fold_constants", "memoize", "cache_fields", "cache_results")
UNKNOWN = object()
#: Python compares numbers of this size fastest, so the real limit is only tested beyond it.
_SMALL = 10**9


class Module:
    def __init__(
        self,
        layout: Layout,
        passes: Collection[str],
        inline_event: Callable[["Writer", Event, list[ast.expr]], None],
    ) -> None:
        self.layout, self.inline_event = layout, inline_event
        self.body: list[ast.stmt] = []
        self.constants: dict[str, object] = {}
        self.numbers = count()
        #: The global name of each function and class, by its sort and what it is for.
        self.wanted: dict[tuple[str, Any], str] = {}
        self.unwritten: list[tuple[str, Any]] = []
        #: How many places that set an event off are written so far, and how many of those are calls.
        self.publishings = self.calls = 0
        #: A body, a stand-in within it, what changes there, and its old and new values if it has any.
        self.changes: list[tuple[list[ast.stmt], ast.stmt, object, tuple[ast.expr, ...]]] = []
        self.folder, self._memoizer = Folder(layout), Memoizer(layout)
        every: list[Callable[[Term], Term]] = [
            layout.propagated,
            Inliner(layout, self.folder),
            self.folder,
            self._memoizer,
        ]
        self._passes = [each for name, each in zip(PASSES, every, strict=False) if name in passes]
        self._optimised: dict[Term, Term] = {}
        self.cache = ResultCache(layout, self.optimised, "cache_fields" in passes)
        # Within one fight, too few look-ups hit to pay for the misses.
        self.caches_results = "cache_results" in passes and layout.starts_alike()
        #: The tables of cached results.
        self.results: list[dict[object, object]] = []
        for field in layout.ruleset.combatant.fields.values():
            if field in layout.reach.live and (sources := self.cache.sources(field)):
                layout.kept_fields[f"kept_{field.slot}"] = sources

    def optimised(self, term: Term) -> Term:
        if isinstance(term, Const):
            return term
        if term not in self._optimised:
            made: Term = term
            for rewrite in self._passes:
                made = rewrite(made)
            self.settle(made)
            self._optimised[term] = made
        return self._optimised[term]

    def settle(self, term: Term) -> None:
        for part in term.walk():
            self._optimised[part] = part
            if isinstance(part, FormulaCall) and isinstance(part.formula, Memo) and part.formula.value:
                self.settle(part.formula.value)

    def write_invalidations(self) -> None:
        """Fill each place of a change, now that it is known which kept answers depend on what."""
        for body, place, changed, old_and_new in self.changes:
            steps = []
            for (what, test), slots in self._memoizer.watchers.items():
                if what == changed:
                    lines = [f"S.{name} = {'{}' if keyed else None}" for name, keyed in slots.items()]
                    pattern, bound = "; ".join(lines), [placed(ast.Constant(test[1]))] if test else []
                    if old_and_new:
                        differs = f"(_0 {test[0]} _2) != (_1 {test[0]} _2)" if test else "_0 != _1"
                        pattern = f"if {differs}: {pattern}"
                    steps += templates.statements(pattern)([*old_and_new, *bound])
            if steps or len(body) > 1:
                body[(index := body.index(place)) : index + 1] = steps

    def want(self, sort: str, what: object = None) -> str:
        """The name of a function or class, which will be written if it has not been."""
        if (sort, what) not in self.wanted:
            self.wanted[sort, what] = f"{sort}_{next(self.numbers)}"
            self.unwritten.append((sort, what))
        return self.wanted[sort, what]


class Writer(ABC):
    def __init__(self, module: Module, within: Entry | None = None) -> None:
        self.module, self.within = module, within
        self.layout, self.ruleset, self.body = module.layout, module.layout.ruleset, module.body
        self.optimised = module.optimised
        self.names: Names = {}
        self.loops = self._most_loops = 0

    @abstractmethod
    def value(self, term: Term) -> ast.expr:
        """A term as a Python expression, after whatever statements it needs."""

    def known(self, term: Term) -> object:
        """A term's value, if no fight can change it."""
        return made.value if isinstance(made := self.optimised(term), Const) else UNKNOWN

    def code(self, pattern: str, *pieces: Piece) -> ast.expr:
        return templates.expression(pattern)(pieces)  # type: ignore[no-any-return]

    def write(self, pattern: str, *pieces: Piece) -> None:
        self.body += templates.statements(pattern)(pieces)

    def do(self, made: ast.expr) -> None:
        """Work something out for its effects, if it can have any."""
        if not isinstance(made, ast.Name | ast.Constant):
            self.write("_0", made)

    def const(self, value: Any) -> ast.expr:
        if value is None or type(value) in (bool, int, float, str):
            return placed(ast.Constant(value))
        self.module.constants[name := f"k{id(value)}"] = value
        return templates.name(name)

    def fresh(self) -> ast.expr:
        return templates.name(f"v{next(self.module.numbers)}")

    def local(self, value: ast.expr) -> ast.expr:
        """A new variable with this value."""
        self.body.append(placed(ast.Assign([templates.target(var := self.fresh())], value)))
        return var

    def held(self, value: ast.expr) -> ast.expr:
        """The same value, in a form that is cheap to use twice."""
        return value if isinstance(value, ast.Name | ast.Constant) else self.local(value)

    @contextmanager
    def into(self, body: list[ast.stmt]) -> Iterator[list[ast.stmt]]:
        outer, self.body = self.body, body
        yield body
        self.body = outer

    @contextmanager
    def _block(self, step: ast.If | ast.For | ast.FunctionDef) -> Iterator[None]:
        self.body.append(placed(step))
        outer, self.body = self.body, step.body
        looping = isinstance(step, ast.For)
        self.loops += looping
        self._most_loops = max(self._most_loops, self.loops)
        yield
        self.loops -= looping
        if not step.body:
            self.write("pass")
        self.body = outer

    @contextmanager
    def handling(self) -> Iterator[None]:
        self.loops += HANDLER
        yield
        self.loops -= HANDLER

    @contextmanager
    def when(self, test: ast.expr) -> Iterator[ast.If]:
        with self._block(step := ast.If(test, [], [])):
            yield step

    @contextmanager
    def each(self, var: Piece, items: ast.expr) -> Iterator[ast.For]:
        with self._block(step := ast.For(templates.target(var), items, [], [])):
            yield step

    @contextmanager
    def function(self, name: str, *parameters: ast.expr | str) -> Iterator[ast.FunctionDef]:
        (step,) = templates.statements("def f(): pass")(())
        words = [each.id if isinstance(each, ast.Name) else each for each in parameters]
        step.name, step.body, step.args.args = name, [], [placed(ast.arg(str(word))) for word in words]
        outer, self.loops, self._most_loops = (self.loops, self._most_loops), 0, 0
        with self._block(step):
            yield step
        if self._most_loops > MOST_LOOPS:
            flatten(step)
        self.loops, self._most_loops = outer

    @contextmanager
    def binding(self, names: Names, alone: bool = False) -> Iterator[None]:
        outer, self.names = self.names, dict(names) if alone else {**self.names, **names}
        yield
        self.names = outer

    def changing(self, what: object, *old_and_new: ast.expr) -> None:
        self.body.append(place := placed(ast.Pass()))
        self.module.changes.append((self.body, place, what, old_and_new))

    def sized(self, number: ast.expr, type_: Type = INT, low: bool = True, high: bool = True) -> None:
        """Hold a number against the limit, on those of its sides that nothing else bounds."""
        small = _SMALL if type_ is INT else float(_SMALL)
        test = "not (_0 < _1 and _0 > _2)" if low and high else "_0 < _2" if low else "_0 > _1"
        if low or high:
            self.write(f"if {test}: sized(_0)", number, self.const(small), self.const(-small))

    def spend(self, work: ast.expr, check: bool = True) -> None:
        self.write("S.fuel -= _0", work)
        if check:
            self.write("if S.fuel < 0: hand_over()")

    def unless_few(
        self, count: ast.expr, free: bool = True, few: int = FEW
    ) -> AbstractContextManager[object]:
        """For counting work. Where a few passes can go free they do, since counting takes time too."""
        return self.when(self.code("_0 > _1", count, self.const(few))) if free else nullcontext()
