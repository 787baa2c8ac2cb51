"""What lasts from one fight to the next, whether `play` writes the survivors down or a day carries them."""

from collections.abc import Callable

from rulewright.encounters.encounter import Encounter
from rulewright.engine.state import State
from rulewright.engine.things import Combatant
from rulewright.rules.model import Field, Recipe
from rulewright.rules.terms import CastMember, Term
from rulewright.source.nodes import Mapping, Node, as_list, words


def survives(who: Combatant, ended: State, holds: Callable[[Term, Combatant], object]) -> bool:
    if test := ended.scene.ruleset.report.survives:
        return bool(holds(test, who))
    return not ended.winners or who.side in ended.winners


def everything_lasts(encounter: Encounter) -> bool:
    """Conditions too. So it is unless a layer gives a list of its own, which does not add to `inherited`."""
    reports = (layer.tree.section("report") for layer in encounter.context.stack.layers)
    lists = (words(each.get("lasting")) for each in reports if "lasting" in each.values)
    return all(any(word.text == "inherited" for word in each) for each in lists)


def lasting_fields(encounter: Encounter) -> list[Field]:
    ruleset = encounter.ruleset
    return ruleset.combatant.stored if everything_lasts(encounter) else ruleset.report.lasting


def settled_fields(recipe: Recipe) -> list[Field]:
    """What was rolled for is not rolled again, and nobody refers to one who is gone."""
    starts = ((field, recipe.values[field.name]) for field in recipe.kind.stored)
    return [field for field, start in starts if start.rolls or names_somebody(start)]


def names_somebody(term: Term) -> bool:
    return any(isinstance(part, CastMember) for part in term.walk())


def included_rules(tree: Mapping) -> list[Node]:
    """The house rules that came with an included part, such as a party's magic items."""
    wholes = (tree.span.source, tree.values["ruleset"].span.source)
    return [node for node in as_list(tree.get("house_rules")) if node.span.source not in wholes]
