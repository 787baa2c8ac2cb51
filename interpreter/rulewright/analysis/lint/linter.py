"""Checks files without running them."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from rulewright.analysis.lint.discovery import Neighbourhood, files_named
from rulewright.analysis.lint.notes import format_note, name_notes
from rulewright.analysis.lint.warnings import doubts
from rulewright.encounters.check_cache import SharedChecks
from rulewright.rules.checker.scope import Context
from rulewright.rules.loading import check_rules
from rulewright.rules.resolution import Layer
from rulewright.rules.scene import Hand, Scene
from rulewright.source import shipped
from rulewright.source.diagnostics import Diagnostic, Findings, RulesError, Span
from rulewright.source.files import Files, real_path

#: So few encounters are sooner checked each on demand than over one reading of a whole game.
_FEW = 6


def lint(names: Iterable[str], ruleset: str | None = None) -> tuple[list[Diagnostic], int]:
    """What is wrong with some files, folders and shipped names; and how many files those are."""
    files = Files(Findings())
    paths: dict[Path, Path] = {}
    for name in names:
        with files.findings.caught():
            paths |= {real_path(path): path for path in files_named(name, files)}
    linter = Linter(files, paths.values(), ruleset, on_demand=True)
    for path in paths.values():
        linter.check(path)
    return list(files.findings), len(paths)


class Linter:
    def __init__(
        self, files: Files, linted: Iterable[Path], base: str | None = None, on_demand: bool = False
    ) -> None:
        """With `on_demand`, the rules that it gives may lack the shipped entries that nothing names."""
        self._on_demand = on_demand
        self._files = files
        self._base = base
        self._near = Neighbourhood(files, linted := list(linted))
        self._sharing_pays = not on_demand or len(linted) > _FEW
        self._checked: dict[Path, Context | None] = {}
        self._shared: SharedChecks | None = None

    def check(self, path: Path) -> Context | None:
        """Notes what is wrong in the files' findings. Gives the rules as far as they could be checked."""
        self._near.tree(path)  # A file keeps the name under which it is first read.
        contexts = [self._whole(whole) for whole in self._near.wholes(path)]
        return next(filter(None, contexts), None)

    def _whole(self, path: Path) -> Context | None:
        if (real := real_path(path)) not in self._checked:
            self._checked[real] = None
            files = self._files.fresh()
            files.check_shipped |= bool(shipped.home_of(real))
            try:
                with files.findings.caught():
                    self._checked[real] = self._check(files, path)
            finally:
                whole = self._checked[real] is not None
                self._files.findings.add(*(f for f in files.findings if f.severity == "error" or not whole))
        return self._checked[real]

    def _check(self, files: Files, path: Path) -> Context | None:
        files.read(path)
        sort = self._near.sort(path)
        if sort == "encounter":
            return self._encounter(files, path)
        on_demand = self._on_demand and not files.check_shipped
        if sort == "ruleset":
            context = _over_either_format(files, str(path), [], on_demand)
        elif self._base:
            context = _over_either_format(files, self._base, [str(path)], on_demand)
        elif used := self._as_used(files, path, on_demand):
            context = used
        else:
            context = check_rules(files, str(path), partial=True)
            _say_so(files, path)
        own = {
            file for layer in context.stack.layers if layer.path == real_path(path) for file in layer.files
        }
        self._warn(files, context, lambda found: found.span.source.path in own)
        self._run_checks(files, context, None, lambda span: span.source.path in own)
        return context

    def _as_used(self, files: Files, path: Path, on_demand: bool) -> Context | None:
        """Check a house rule over whatever nearby files put under it. Their own faults are left to them."""
        from rulewright.encounters.encounter import Changes, check_encounter

        contexts, tried = [], set()
        for user in [*self._near.naming(path, "house_rules"), *self._near.naming(path, "extends")]:
            trial = files.fresh()
            with trial.findings.caught():
                tree = trial.read(user)
                named = [tree.get(key) for key in ("ruleset", "house_rules", "extends")]
                if (same := (user.parent, *(each and each.span.text for each in named))) in tried:
                    continue
                tried.add(same)
                context = (
                    check_rules(trial, str(user), mentions=[] if on_demand else None)
                    if tree.get("extends")
                    else check_encounter(trial, str(user), Changes(on_demand=on_demand)).context
                )
                rules = {file for layer in context.stack.layers for file in layer.files} - {real_path(user)}
                if real_path(path) in rules and "round" in context.ruleset.events:
                    files.findings.add(*(each for each in trial.findings if each.span.source.path in rules))
                    contexts.append(context)
        return next(iter(contexts), None)

    def _encounter(self, files: Files, path: Path) -> Context:
        from rulewright.encounters.encounter import Changes, check_encounter

        changes = Changes(on_demand=self._on_demand, played=False)
        encounter = check_encounter(files, str(path), changes, self._shared)
        self._shared = self._shared or (SharedChecks() if self._sharing_pays else None)
        layers = encounter.context.stack.layers
        base = [layer for layer in layers if not layer.house_rule and layer.path]
        of_base = {file for layer in base for file in layer.files}
        # What a house rule leaves idle in its base is no fault of the base.
        alone = len(layers) == len(base)

        def concerns(found: Diagnostic) -> bool:
            file = found.span.source.path
            theirs = shipped.home_of(file) and not files.check_shipped
            return found.code == "layers-disagree" or not (theirs or (file in of_base and not alone))

        found = self._doubts(files, encounter.context, encounter.scene.hands)
        self._files.findings.add(
            *filter(concerns, found), *format_note(encounter.tree, encounter.context.stack)
        )
        stack = encounter.context.stack
        self._run_checks(files, encounter.context, encounter.scene, lambda span: not stack.is_ours(span))
        if not alone and not shipped.home_of(base[-1].path):
            self._base_alone(base[-1])
        return encounter.context

    def _base_alone(self, layer: Layer) -> None:
        if layer.path not in self._checked:
            files = self._files.fresh()
            with files.findings.caught():
                context = _over_either_format(files, str(layer.path), [], self._on_demand)
                self._warn(files, context, lambda found: found.span.source.path in layer.files)

    def _warn(self, files: Files, context: Context, concerns: Callable[[Diagnostic], bool]) -> None:
        self._files.findings.add(*filter(concerns, self._doubts(files, context)))

    def _run_checks(
        self, files: Files, context: Context, scene: Scene | None, mine: Callable[[Span], bool]
    ) -> None:
        if context.ruleset.checks and not files.findings.failed:
            from rulewright.analysis.lint.checks import failed_checks

            for found in failed_checks(context.ruleset, scene, mine):
                # A check that came with a game after a format-1 file was written must not fail it.
                ours = any(context.stack.is_ours(span) for span, _ in found.related)
                old = ours and context.stack.format_at(found.span) == 1
                self._files.findings.add(replace(found, severity="note") if old else found)

    def _doubts(self, files: Files, context: Context, hands: Iterable[Hand] = ()) -> list[Diagnostic]:
        """All that is found besides errors."""
        found = [*files.findings, *doubts(context, [effect for hand in hands for effect in hand.effects])]
        return [each for each in found if each.severity != "error"] + name_notes(context.stack)


def _over_either_format(files: Files, base: str, house_rules: list[str], on_demand: bool) -> Context:
    """Rules are checked over today's game. What only that game finds in a format-1 file is a note."""
    today, before = files.fresh(), files.fresh()
    try:
        context = check_rules(today, base, house_rules, mentions=[] if on_demand else None)
    except RulesError:
        files.findings.take(today.findings)
        raise
    found = [*today.findings, *doubts(context, [])]
    stack = context.stack
    theirs = [each for each in found if each.severity != "note" and not stack.is_ours(each.span)]
    doubtful = {each for each in theirs if stack.format_at(each.span) == 1}
    if doubtful and stack.format > 1 and any(shipped.home_of(layer.path) for layer in stack.layers):
        with before.findings.caught():
            before.findings.add(*doubts(check_rules(before, base, house_rules, format=1), []))
        old = {(each.span, each.code) for each in before.findings}
        found = [
            replace(each, severity="note", message=f"in format 2, {each.message}")
            if each in doubtful and (each.span, each.code) not in old
            else each
            for each in found
        ]
    files.findings.add(*found)
    return context


def _say_so(files: Files, path: Path) -> None:
    tree = files.read(path)
    if not files.findings.failed and not shipped.is_shipped(tree.span.source.path):
        message = "this does not say which ruleset it goes over, so the names in it could not be checked"
        hint = "add `extends: RULESET`, or lint it with `--ruleset RULESET`"
        files.findings.warn(next(iter(tree.keys.values()), tree).span, "no-base", message, hint)
