"""What a rulebook is written from: a ruleset, a house rule or an encounter, and who wrote each part."""

from os.path import isfile

from rulewright.encounters.cast import Cast
from rulewright.encounters.finding import shipped_encounters
from rulewright.encounters.loading import Changes, load_encounter
from rulewright.rules.checker.ruleset import Occasion, check_ruleset
from rulewright.rules.checker.scope import Context
from rulewright.rules.finding import beside
from rulewright.rules.layers import Layer, Stack, stack_layers
from rulewright.rules.loading import within_the_stack
from rulewright.source import shipped
from rulewright.source.diagnostics import Findings
from rulewright.source.files import Files
from rulewright.source.nodes import Mapping, loose_scalar


def load_rules(name: str, changes: Changes) -> Context:
    """Raises `RulesError` with every error found."""
    files, named = Files(Findings()), loose_scalar("the command line", name)
    game, _, stem = name.partition("/")
    if name not in shipped.rulesets() and isfile(path := beside(named)):
        is_encounter = not files.read(path, None).values.keys().isdisjoint(("ruleset", "sides"))
    else:
        is_encounter = name in shipped_encounters() and stem not in shipped.house_rules(game)
    if is_encounter:
        return load_encounter(name, changes, files).context
    with files.findings.caught(), within_the_stack(named.span):
        stack = stack_layers(files, named, [loose_scalar("--with", each) for each in changes.house_rules])
        nobody = Cast(Mapping(named.span, {}, {}), changes.settings, files.findings)
        context = check_ruleset(stack, files.findings, Occasion(options=nobody.options))
    files.findings.raise_errors()
    return context


def house_rules(stack: Stack) -> list[Layer]:
    """Those laid over the ruleset. With none, a ruleset that extends another counts as one."""
    laid_over = any(layer.house_rule for layer in stack.layers)
    return [
        layer
        for layer in stack.layers
        if layer.house_rule
        or (layer.path and layer.ancestors and (not laid_over or layer.path.parent.name == "house-rules"))
    ]


def wrote(layer: Layer, *path: str) -> Mapping | None:
    """What one layer says of an entry."""
    node = layer.tree
    for key in path:
        if key not in node.values:
            return None
        node = node.section(key)
    return node
