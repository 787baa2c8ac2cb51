"""Spoils files at random, and holds the product to two promises.

Whatever is typed gives diagnostics or a clean run, never a traceback or a hang; and what lints clean
never fails on a type or a name as it runs.

    python tools/fuzz_files.py --seconds 300 --seed 1 [--sorts rules sketch ...] [ENCOUNTER.yaml ...]

Besides rules, it spoils map files, sketches, spreadsheets and stat blocks: see fuzz_material.py.
"""

import argparse
import re
import signal
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from fuzz_material import SORTS, Spoiled
from rulewright.analysis.lint.linter import Linter
from rulewright.analysis.why.tries import Tries
from rulewright.compiler.program import compile_fight
from rulewright.encounters.encounter import load_encounter
from rulewright.encounters.run import Run
from rulewright.reports.record import Log, run_data
from rulewright.reports.story import Story
from rulewright.rules.functions import FUNCTIONS
from rulewright.rules.reachability import body, parts
from rulewright.rules.terms import Term
from rulewright.rules.types import UNKNOWN
from rulewright.source import shipped
from rulewright.source.diagnostics import Findings, RulesError
from rulewright.source.files import Files
from rulewright.source.nodes import Items, Mapping, Node, Scalar

EVERY_FEATURE = Path(__file__).parents[1] / "tests" / "every_feature" / "fight.yaml"
#: Faults that only a run can find. A script's answers may name what is not on offer just then.
RUN_TIME = {
    *(
        "limit",
        "runaway",
        "division-by-zero",
        "out-of-range",
        "bad-dice",
        "circular",
        "read-from-none",
        "empty-list",
    ),
    *(
        "illegal-answer",
        "impossible-roll",
        "unused-answer",
        "outside-table",
        "open-faces",
        "no-action",
        "no-phase",
    ),
}
MOST_ROUNDS = 4
_WORD = re.compile(r"[A-Za-z_]\w*")
_ATOMS = (
    *(
        "0",
        "1",
        "-1",
        "2.5",
        "1d6",
        "true",
        "none",
        "'word'",
        "[]",
        "[1, 2]",
        "[[1, 2]]",
        "[none]",
        "inherited",
    ),
    *("it", "self", "this", "bearer", "actor", "round", "sides", "combatants", "encounter", "during.round"),
)
_SHAPES = (
    *("{} + {}", "{} - {}", "{} * {}", "{} / {}", "{} // {}", "{} % {}", "{} == {}", "{} < {}", "{} in {}"),
    *("[{}]", "[{}, {}]", "-{}", "not {}", "{}[{}]", "{} where {}", "{} if round > 1 else {}", "({})d({})"),
)
_NODES = ("", "[]", "{}", "[a, b]", "{a: b}", "[[]]", "[{}]", "inherited", "[inherited]", "~", "''", "9" * 30)


def _nodes(node: Node) -> Iterator[Node]:
    yield node
    inner = (
        node.values.values() if isinstance(node, Mapping) else node.items if isinstance(node, Items) else ()
    )
    for each in inner:
        yield from _nodes(each)


class Spoiler:
    """The ways to spoil the files of one encounter."""

    def __init__(self, encounter: Path) -> None:
        files = Files(Findings())
        context = load_encounter(str(encounter), files=files).context
        self.encounter = encounter
        paths = [encounter.resolve(), *(file for layer in context.stack.layers for file in layer.files)]
        self.trees = {path: files.read(path) for path in paths}
        self.terms = [term for _, term in context.parts]
        self.words = sorted({word for path in paths for word in _WORD.findall(files.text(path))})

    def spoil(self, chance: Random) -> tuple[Path, str]:
        sizes = [len(tree.span.source.text) + 500 for tree in self.trees.values()]
        (path,) = chance.choices(list(self.trees), sizes)
        ways: list[Callable[[Mapping, Random], str]] = [self._lines, self._word, self._value, self._term]
        (way,) = chance.choices(ways, [2, 2, 2, 5])
        return path, way(self.trees[path], chance)

    def _lines(self, tree: Mapping, chance: Random) -> str:
        lines = tree.span.source.text.split("\n")
        at, other = chance.randrange(len(lines)), chance.randrange(len(lines))
        line, cut = lines[at], chance.randint(0, len(lines[at]))
        match chance.choice(["drop", "swap", "copy", "indent", "outdent", "cut", "sign"]):
            case "drop":
                del lines[at]
            case "swap":
                lines[at], lines[other] = lines[other], line
            case "copy":
                lines.insert(other, line)
            case "indent":
                lines[at] = chance.choice([" ", "  ", "    ", "\t"]) + line
            case "outdent":
                lines[at] = line[chance.randint(1, 4) :]
            case "cut":
                lines[at] = line[:cut] + line[cut + 1 :]
            case "sign":
                lines[at] = line[:cut] + chance.choice("{}[]():,-#'\"!&*|>.=“é ") + line[cut:]
        return "\n".join(lines)

    def _word(self, tree: Mapping, chance: Random) -> str:
        text = tree.span.source.text
        word = chance.choice(list(_WORD.finditer(text)))
        cut = chance.randrange(len(word[0]))
        new = chance.choice([word[0][:cut] + word[0][cut + 1 :], *chance.choices(self.words, k=2)])
        return text[: word.start()] + new + text[word.end() :]

    def _value(self, tree: Mapping, chance: Random) -> str:
        nodes = list(_nodes(tree))
        source, start, end = chance.choice(nodes).span
        other = chance.choice([node for node in nodes if isinstance(node, Scalar)]).span.text
        return source.text[:start] + chance.choice([other, chance.choice(_NODES)]) + source.text[end:]

    def _term(self, tree: Mapping, chance: Random) -> str:
        """A part of an expression gives way to one made of its neighbours, which often has the right type."""
        own = [term for term in self.terms if term.span.source.path == tree.span.source.path]
        if not own:
            return self._word(tree, chance)
        old = chance.choice(own)
        near = sorted(own, key=lambda term: abs(term.span.start - old.span.start))[:40]

        def made(depth: int) -> str:
            if not depth:
                return chance.choice([old.span.text, chance.choice(near).span.text, chance.choice(_ATOMS)])
            name, usage = chance.choice([(name, each.usage) for name, each in FUNCTIONS.items()])
            call = f"{name}({', '.join(['{}'] * chance.randint(1, usage.count(',') + 1))})"
            shape = chance.choice([call, *chance.choices(_SHAPES, k=2)])
            return shape.format(*(f"({made(chance.randrange(depth))})" for _ in range(4)))

        new, (source, start, end) = made(chance.choice([0, 1, 1, 2])), old.span
        new = chance.choice([new, f"({old.span.text}) if text({new}) != text(0) else ({old.span.text})"])
        scalar = next(
            (n for n in _nodes(tree) if isinstance(n, Scalar) and n.span.start <= start < n.span.end), None
        )
        if scalar is None or scalar.style:
            return f"{source.text[:start]}({new}){source.text[end:]}"
        _, first, last = scalar.span
        value = f"{source.text[first:start]}({new}){source.text[end:last]}"
        return f'{source.text[:first]}"{value}"{source.text[last:]}'


def try_out(encounter: Path, path: Path, text: str) -> bool:
    """Whether the spoiled file lints clean. Raises if a promise is broken."""
    files = Files(Findings(), {path: text})
    context = Linter(files, [encounter]).check(encounter)
    for found in files.findings:
        assert found.message and found.hint and found.span.line and found.span.column, found
    if files.findings.failed:
        return False
    assert context, "the check gave up without a word"
    loaded = load_encounter(str(encounter), files=files.fresh())
    rules = loaded.ruleset
    fields = [
        field
        for record in (*rules.kinds.values(), *rules.events.values())
        for field in record.fields.values()
    ]
    units = [*rules.rules, *rules.events.values(), *rules.catalog.values(), *rules.formulas.values(), *fields]
    for part in parts([body(unit) for unit in units]):
        assert not (isinstance(part, Term) and part.type is UNKNOWN), f"{part.span} has no type, and no error"
    loaded = replace(loaded, rounds=min(loaded.rounds, MOST_ROUNDS))
    for way in ("scripted", "explained", "compiled"):
        try:
            if way != "compiled":
                run = Run(loaded, 1, scripted=way == "scripted")
                if way == "explained":
                    Tries(run, rules.rules)
                log, _ = Log(run), Story(run, lambda _: None, True)
                run_data(run.play(), log)
            else:
                compile_fight(loaded.scene).play(2, loaded.rounds, lambda *_: None)
        except RulesError as error:
            if any(found.code not in RUN_TIME for found in error.diagnostics):
                raise
    return True


def _spoiled_rules(encounters: list[Path], chance: Random) -> Iterator[Spoiled]:
    while True:
        spoiler = Spoiler(chance.choice(encounters))
        for _ in range(25):
            path, text = spoiler.spoil(chance)
            name, old = f"{spoiler.encounter.name}, {path.name}", spoiler.trees[path].span.source.text
            yield Spoiled(name, old, text, partial(try_out, spoiler.encounter, path, text))


def _hung(*_: object) -> None:
    raise TimeoutError("this took too long")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "encounters", nargs="*", type=Path, help="their files; by default, all that are shipped"
    )
    parser.add_argument("--seconds", type=float, default=60, help="of CPU time")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sorts", nargs="+", choices=["rules", *SORTS], default=["rules", *SORTS])
    given = parser.parse_args()
    chance, stop = Random(given.seed), time.process_time() + given.seconds
    encounters = given.encounters or [*shipped.named(shipped.encounters).values(), *[EVERY_FEATURE] * 50]
    tried, clean, spent, seen = Counter[str](), Counter[str](), Counter[str](), set()
    sources = {"rules": _spoiled_rules(encounters, chance)} | {
        sort: spoiled(chance) for sort, spoiled in SORTS.items()
    }
    signal.signal(signal.SIGPROF, _hung)
    while (began := time.process_time()) < stop:
        sort = "rules" if given.encounters else min(given.sorts, key=spent.__getitem__)
        name, old, new, attempt = next(sources[sort])
        tried[sort] += 1
        signal.setitimer(signal.ITIMER_PROF, 60 if sort == "rules" else 10)
        try:
            clean[sort] += attempt()
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)[-3:]
            if (key := (str(error)[-30:], *(frame.lineno for frame in frames))) not in seen:
                seen.add(key)
                was, now = old.split("\n"), new.split("\n")
                print(f"{name}: {error!r:.100}: {error!s:.300}")
                print(*(f"  at {Path(frame.filename).name}:{frame.lineno}" for frame in frames))
                print(*(f"  - {line:.300}\n" for line in was if line not in now), end="")
                print(*(f"  + {line:.300}\n" for line in now if line not in was), flush=True)
        signal.setitimer(signal.ITIMER_PROF, 0)
        spent[sort] += time.process_time() - began
    for sort, count in tried.items():
        print(f"{sort}: {count} tried, of which {clean[sort]} were taken and used")
    print(f"{len(seen)} different failures")
    return bool(seen)


if __name__ == "__main__":
    sys.exit(main())
