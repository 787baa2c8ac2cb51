"""What a name given to `why` stands for: some rules, or somebody's field."""

from collections.abc import Iterator

from rulewright.encounters.encounter import Encounter
from rulewright.rules.model import Field, Kind, Phase, Recipe, Rule
from rulewright.source import shipped
from rulewright.source.diagnostics import RulesError, did_you_mean, fault, listing, nearest, suggest
from rulewright.source.nodes import Mapping, Scalar


def subject(encounter: Encounter, name: Scalar) -> list[Rule] | Field:
    """A condition, a catalog entry or a house rule stands for all its rules."""
    rules, text = encounter.ruleset.rules, name.text
    if found := [rule for rule in rules if text in _names(rule)]:
        return found
    if "." in text and (kind := _kind_of(encounter, text.partition(".")[0])):
        return _field(kind, name)
    found = [rule for rule in rules if any(holder.name == text for holder in rule.holders)]
    for layer in encounter.context.stack.layers:
        if layer.house_rule and layer.is_called(name):
            found += [rule for rule in rules if written_in(rule, layer.tree)]
    if found:
        return list(dict.fromkeys(found))
    raise _unknown(encounter, name)


def _names(rule: Rule) -> Iterator[str]:
    yield from (rule.name, f"{rule.sort}s.{rule.name}")
    for holder in rule.holders:
        yield from (f"{holder.name}.{rule.name}", f"{holder.name}.{rule.sort}s.{rule.name}")
        if isinstance(holder, Recipe) and rule.name == holder.name:
            yield from (entry.name + ending for entry in holder.lineage for ending in ("", ".this"))


def written_in(rule: Rule, tree: Mapping) -> bool:
    holders = [
        tree.section(each).section(rule.holders[0].name) for each in ("conditions", "catalog") if rule.holders
    ]
    return any(
        name in each.section(f"{rule.sort}s").keys
        for each in holders or [tree]
        for name in (rule.name, "this")
    )


def _kind_of(encounter: Encounter, owner: str) -> Kind | None:
    ruleset, (entry, _, number) = encounter.ruleset, owner.rpartition("_")
    if owner in encounter.context.cast:
        return encounter.context.cast[owner]
    may_be_spawned = number.isdigit() and (entry in ruleset.catalog or entry == "combatant")
    return ruleset.combatant if may_be_spawned else ruleset.encounter if owner == "encounter" else None


def _field(kind: Kind, name: Scalar) -> Field:
    owner, *steps = name.text.split(".")
    start, within = len(owner) + 1, kind
    for place, step in enumerate(steps, 1):
        at = name.locate(start, start + len(step))
        if step not in within.fields:
            raise fault(
                at, "unknown-field", f"{within.described} has no field `{step}`", suggest(step, within.fields)
            )
        found, start = within.fields[step], start + len(step) + 1
        if isinstance(found.type, Kind):
            within = found.type
        elif place < len(steps):
            raise fault(
                at, "wrong-type", f"`{step}` is {found.type.described}, and has no fields", "stop there"
            )
    return found


def _unknown(encounter: Encounter, name: Scalar) -> RulesError:
    ruleset, text, cast = encounter.ruleset, name.text, encounter.context.cast
    owner, _, last = text.rpartition(".")
    message = f"there is no trigger, action or modifier `{text}`"
    game = next(filter(None, (shipped.home_of(layer.path) for layer in encounter.context.stack.layers)), "")
    having = [each for each, kind in cast.items() if last in kind.fields]
    if event := ruleset.events.get(text):
        heard = [rule.path for rule in (*event.triggers, *(event.offers if isinstance(event, Phase) else ()))]
        message = f"`{text}` is {'a phase' if isinstance(event, Phase) else 'an event'}, not a rule"
        hint = f"ask about one of its rules: {listing(heard)}" if heard else "no rule listens to it"
    elif having:
        message = f"there is nobody called `{owner}`" if owner else f"`{text}` is a field: say whose"
        meant = f"{owner}_1" if f"{owner}_1" in having else nearest(owner, having) or having[0]
        hint = did_you_mean(f"{meant}.{last}")
    elif (stem := text.replace("_", "-")) in shipped.house_rules(game):
        hint = f"a house rule of that name is shipped: is `--with {game}/{stem}` missing?"
    elif (on_demand := encounter.context.stack.on_demand) and on_demand.unread_with(f"{last}:"):
        message, hint = (
            f"nobody in this fight has `{text}`",
            f"see what it is with `rulewright show {game} {last}`",
        )
    else:
        known = [*(rule.path for rule in ruleset.rules), *(rule.name for rule in ruleset.rules)]
        fields = [f"{each}.{field}" for each, kind in cast.items() for field in kind.fields] if owner else []
        close = nearest(text, [*known, *fields])
        hint = did_you_mean(close) if close else suggest(text, dict.fromkeys(known))
    return fault(name.span, "unknown-rule", message, hint)
