"""The one road from an encounter's name to a checked encounter."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from rulewright.encounters.battlemap import check_map, check_starts
from rulewright.encounters.cast import Cast
from rulewright.encounters.check_cache import SharedChecks
from rulewright.encounters.expectations import check_expectations
from rulewright.encounters.includes import read_encounter
from rulewright.encounters.script import Script, check_script
from rulewright.language.limits import DEFAULT_ROUNDS, MOST_ROUNDS, within_the_stack
from rulewright.rules.checker.data import whole_number
from rulewright.rules.checker.ruleset import Occasion, check_ruleset
from rulewright.rules.checker.scope import Context, Scope, listed, whole
from rulewright.rules.file_kinds import is_catalog
from rulewright.rules.formats import format_of
from rulewright.rules.layers import stack_layers
from rulewright.rules.misspelling import blame_declarations
from rulewright.rules.model import Ruleset
from rulewright.rules.on_demand import OnDemand, checked_on_demand
from rulewright.rules.scene import Hand, Scene
from rulewright.source.diagnostics import Findings, RulesError, Span, fault
from rulewright.source.files import Files
from rulewright.source.nodes import Mapping, Node, Scalar, loose_scalar


@dataclass(frozen=True)
class Changes:
    """What `--with`, `--without` and `--set` ask for."""

    house_rules: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()
    #: Fields and options whose values are passed over, where the rules do not declare them.
    ignored: tuple[str, ...] = ()
    #: If false, `script` and `expect` are not even checked: they may name what the changes take away.
    scripted: bool = True
    #: The format to play in, if not the encounter's own.
    format: int | None = None
    #: If true, a shipped game's entries are read only if the files, the settings or `mentions` lead to them.
    on_demand: bool = False
    mentions: tuple[str, ...] = ()
    #: If false it is only to be looked at, and so may be a catalog with no `sides`.
    played: bool = True


UNCHANGED = Changes()


@dataclass(eq=False)
class Encounter:
    #: As written, with what it includes.
    tree: Mapping
    context: Context
    scene: Scene
    script: Script
    seed: int | None
    rounds: int

    @property
    def name(self) -> str:
        return self.tree.text("name") or Path(self.tree.span.source.name).stem

    @property
    def text(self) -> str:
        return " ".join(self.tree.text("text").split())

    @property
    def format(self) -> int:
        return self.context.stack.format

    @property
    def ruleset(self) -> Ruleset:
        return self.scene.ruleset

    @property
    def scope(self) -> Scope:
        """Where the encounter's ids, `history` and `winner` can be named."""
        return Scope(self.context, onlooker=True)


def load_encounter(name: str, changes: Changes = UNCHANGED, files: Files | None = None) -> Encounter:
    """Raises `RulesError` with every error found."""
    files = files or Files(Findings())
    with files.findings.caught():
        encounter = check_encounter(files, name, changes)
    files.findings.raise_errors()
    return encounter


def check_encounter(
    files: Files, name: str, changes: Changes = UNCHANGED, shared: SharedChecks | None = None
) -> Encounter:
    """Notes each fault in `files.findings` and goes on; raises only where it cannot.

    With `shared`, the encounter is fit to be looked at but not to be run.
    """
    return check_tree(files, read_encounter(files, loose_scalar("the command line", name)), changes, shared)


def check_tree(
    files: Files, tree: Mapping, changes: Changes, shared: SharedChecks | None = None
) -> Encounter:
    """The same, for an encounter that has been read."""
    on_demand = OnDemand([*changes.settings, *changes.mentions], tree) if changes.on_demand else None
    return checked_on_demand(files, on_demand, partial(_check, tree, changes, shared))


def _check(
    tree: Mapping, changes: Changes, shared: SharedChecks | None, files: Files, on_demand: OnDemand | None
) -> Encounter:
    findings, base = files.findings, tree.get("ruleset")
    if not isinstance(base, Scalar):
        hint = "add `ruleset:` with a shipped name or a path; if this is a part, `include` it in an encounter"
        missing = fault(Span(tree.span.source), "missing-key", "an encounter needs a `ruleset`", hint)
        raise RulesError() if base or tree.damaged else missing
    added = [loose_scalar("--with", each) for each in changes.house_rules]
    house_rules = [*listed(tree.get("house_rules")), *added]
    cast = Cast(tree, changes.settings, findings)
    staged = tree if changes.scripted else Mapping(tree.span, {}, {})
    scripts: list[Node] = [staged.section("script")] if "script" in staged.values else []
    occasion = Occasion(cast.kinds, cast.options, scripts, changes.ignored)
    with within_the_stack(tree.span):
        own = None
        if catalog := tree.get("catalog"):
            own = Mapping(tree.span, {"catalog": catalog}, {"catalog": tree.keys["catalog"]})
        format = changes.format or format_of(tree)
        context = shared.borrow(files, base, house_rules, occasion, format) if shared and not own else None
        mapped = "map" in tree.values
        if context is None or (mapped and not context.stack.terrain):
            without = [loose_scalar("--without", each) for each in changes.without]
            stack = stack_layers(
                files, base, house_rules, without, own, format=format, on_demand=on_demand, mapped=mapped
            )
            context = check_ruleset(stack, findings, occasion)
        battlemap = check_map(tree, context, files) if mapped else None
        scope, scene = Scope(context, onlooker=True, blind=cast.damaged), cast.scene(context)
        if battlemap:
            scene.map = battlemap
            check_starts(scene, battlemap, context)
        if not cast.sides and not cast.damaged and (changes.played or not is_catalog(tree)):
            findings.error(
                Span(tree.span.source),
                "missing-key",
                "an encounter needs `sides`",
                "add each, with its `members`",
            )
        encounter = Encounter(tree, context, scene, {}, None, DEFAULT_ROUNDS)
        with findings.caught():
            encounter.seed = whole_number(node, scope) if (node := tree.get("seed")) else None
        with findings.caught():
            encounter.rounds = _rounds(tree, scope)
        encounter.script = check_script(staged.section("script"), scope)
        scene.expectations = check_expectations(staged.get("expect"), scope)
    blame_declarations(context.stack, findings, [part.key for part in (*cast.sides, *cast.members)])
    scene.hands = [
        each for answers in encounter.script.values() for each in answers if isinstance(each, Hand)
    ]
    return encounter


def _rounds(tree: Mapping, scope: Scope) -> int:
    if not (node := tree.get("rounds")):
        return DEFAULT_ROUNDS
    rounds = whole_number(node, scope)
    if not 0 <= rounds <= MOST_ROUNDS:
        message = f"the limit on rounds is {MOST_ROUNDS:,}" if rounds > 0 else "`rounds` cannot be below zero"
        raise fault(whole(node), "limit", message, f"write a number from 1 to {MOST_ROUNDS}")
    return rounds
