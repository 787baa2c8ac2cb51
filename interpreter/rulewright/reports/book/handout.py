"""The players' handout: what each house rule adds, changes and removes."""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.language.formatting import in_a_row, plain_words
from rulewright.reports.book import things
from rulewright.reports.book.document import Book, Section, heading
from rulewright.reports.book.passages import facts, is_optional, names, passage, procedure, written
from rulewright.reports.book.phrases import Phrases
from rulewright.reports.book.sources import amending_layers, wrote
from rulewright.rules.checker.scope import Context
from rulewright.rules.layers import Layer
from rulewright.rules.merge import HELD
from rulewright.rules.model import Field
from rulewright.source.nodes import Mapping, Node, Scalar

#: The sections that bear on players, and what each calls an entry.
_NOUNS = {
    "phases": "phase",
    "actions": "action",
    "triggers": "rule",
    "modifiers": "rule",
    "events": "procedure",
    "conditions": "condition",
    "tables": "table",
    "dice": "die",
    "options": "option",
    "catalog": "entry",
    "formulas": "term",
    "types": "list",
}


def handout(context: Context) -> Book:
    say, layers = Phrases(context.ruleset), amending_layers(context.stack)
    chapters = [_house_rule(layer, context, say) for layer in layers]
    rulings = [
        things.option(option, say) for option in context.ruleset.options.values() if _overruled(option, say)
    ]
    if rulings:
        chapters.append(Section("Rulings at this table", sections=rulings))
    game = next(layer for layer in reversed(context.stack.layers) if layer.path and layer not in layers).name
    text = "All else is played by the book." if chapters else "There are none: all is played by the book."
    return Book(f"House rules for {game}", text, chapters, handout=True)


def _overruled(option: Field, say: Phrases) -> bool:
    """Whether the encounter or the command line gave it its value."""
    default, term = written(option).get("default"), option.value
    if term is None or term.span == option.span:
        return False
    at = default.span if default else None
    if at and at.source is term.span.source and at.start <= term.span.start <= at.end:
        return False
    return not (isinstance(default, Scalar) and plain_words(default.text) == things.ruling(option, say))


def _house_rule(layer: Layer, context: Context, say: Phrases) -> Section:
    layers = context.stack.layers
    earlier = layers[: layers.index(layer)]
    removed = [_path(word.text) for word in layer.listed("remove")]
    chapter = Section(heading(layer.name), layer.text)
    for path, noun in _entries(layer):
        section = _described(path, context, say)
        if section is None:
            continue  # A later house rule removed it.
        before = [node for other in earlier if (node := wrote(other, *path))]
        if before and path not in removed and (own := wrote(layer, *path)):
            section = _amended(section, path, own, before, say)
            section.note = f"Changed {noun}"
            if section == Section(section.title, note=section.note):
                continue  # Only what tactics prefer, or a field for other rules to use.
        else:
            section.note = f"{'Rewritten' if before else 'New'} {noun}"
        chapter.sections.append(section)
    for path in removed:
        if wrote(layer, *path) is None:
            chapter.sections.append(_removal(path, earlier))
    return _under_one_heading(chapter)


def _under_one_heading(chapter: Section) -> Section:
    """An entry with its house rule's own name is told as that house rule, unless it is a side issue."""
    for own in chapter.sections:
        leads = len(chapter.sections) == 1 or own.note.endswith(("rule", "choice", "action"))
        if leads and own.title.casefold() == chapter.title.casefold():
            text = " ".join(dict.fromkeys(filter(None, [chapter.text, own.text])))
            others = [each for each in chapter.sections if each is not own]
            return replace(own, title=chapter.title, text=text, sections=[*own.sections, *others])
    return chapter


def _path(dotted: str) -> tuple[str, ...]:
    keys = tuple(dotted.split("."))
    return ("kinds", *keys) if keys[0] == "combatant" else keys


def _entries(layer: Layer) -> Iterator[tuple[tuple[str, ...], str]]:
    for part, noun in _NOUNS.items():
        entries = layer.tree.section(part)
        for name in entries.values:
            # Not "reaction": in some games that word means that it has a cost.
            yield (
                (part, name),
                "choice" if part == "triggers" and is_optional(entries.section(name)) else noun,
            )
    kinds = layer.tree.section("kinds")
    for kind in kinds.values:
        for name in kinds.section(kind).values:
            yield ("kinds", kind, name), f"{plain_words(kind)} statistic"


def _described(path: tuple[str, ...], context: Context, say: Phrases) -> Section | None:
    """An entry as the whole book has it."""
    ruleset, (part, *_, name) = context.ruleset, path
    if part == "kinds":
        found = ruleset.kinds[path[1]].fields.get(name) if path[1] in ruleset.kinds else None
        if not found:
            return None
        stated = written(found).get("default")
        start = [("Starts at", things.starting(found, say))] if stated else []
        return Section(heading(name), things.meaning(found, say), facts=start)
    entries = context.stack.tree.section(part)
    if name not in entries.values:
        return None
    match part:
        case "options":
            return things.option(ruleset.options[name], say)
        case "tables":
            return things.table(ruleset.tables[name], say)
        case "dice":
            return things.die(name, entries.section(name), say)
        case "catalog":
            return things.stat_block(ruleset.catalog[name], say)
        case "formulas":
            return Section(heading(name), things.formula(ruleset.formulas[name], say))
        case "types":
            return Section(heading(name), facts=[("One of", ", ".join(ruleset.types[name].members))])
        case "conditions":
            return passage(ruleset.conditions[name], say)
        case "phases" | "events":
            return passage(ruleset.events[name], say)
    rules = (rule for rule in ruleset.rules if not rule.holders and f"{rule.sort}s" == part)
    return passage(next(rule for rule in rules if rule.name == name), say)


def _amended(
    whole: Section, path: tuple[str, ...], own: Mapping, before: list[Mapping], say: Phrases
) -> Section:
    """Only what the house rule writes, since the old text may no longer be true."""
    if path[0] in ("tables", "dice", "types"):
        return whole
    section = amendment(path[0], own, before, say)
    section.title = whole.title
    if path[0] == "options":
        section.text = whole.text
    for part in HELD:
        for name in own.section(part).values:
            older = [node.section(part).section(name) for node in before if name in node.section(part).values]
            section.sections.append(amendment(part, own.section(part).section(name), older, say))
            section.sections[-1].title = "As an action" if name == "this" else heading(name)
    return section


def amendment(part: str, own: Mapping, before: list[Mapping], say: Phrases) -> Section:
    """What a layer writes over an entry of one part of a ruleset, and what was there."""
    section = Section("", own.text("text"))
    if part in ("catalog", "kinds", "options", "formulas"):
        labels = {
            "default": "Now" if part == "options" else "Starts at",
            "value": "Now",
            "min": "At least",
            "max": "At most",
        }
        for key, node in own.values.items():
            if (
                key in ("text", *HELD)
                or (part != "catalog" and key not in labels)
                or (key == "value" and section.text)
            ):
                continue
            was = next((old for each in reversed(before) if (old := each.get(key))), None)
            told = say.of(node) if key == "value" else _datum(node, say)
            told += f" (was {_datum(was, say)})" if was and key != "value" else ""
            section.facts.append((heading(key) if part == "catalog" else labels[key], told))
        return section
    usual = {label: text for each in before for label, text in facts(each, say)}
    section.facts = [
        (label, f"{text} (was {usual[label]})" if usual.get(label, text) != text else text)
        for label, text in facts(own, say)
    ]
    if own.get("steps"):
        section.facts.append(("Order", ", ".join(names(own.get("steps")))))
    if own.get("priority"):
        section.facts.append(("Priority", own.text("priority")))
    if not section.text:
        section.steps = procedure(own, say, part == "modifiers")
    return section


def _datum(node: Node, say: Phrases) -> str:
    if isinstance(node, Scalar) and node.text.isidentifier():
        return {"true": "yes", "false": "no"}.get(node.text.lower(), plain_words(node.text))
    return say.of(node)


def _removal(path: tuple[str, ...], earlier: list[Layer]) -> Section:
    was = next(
        (
            text
            for layer in reversed(earlier)
            if (node := wrote(layer, *path)) and (text := node.text("text"))
        ),
        "",
    )
    depth = min(len(path), 3 if path[0] == "kinds" else 2)
    inner = [plain_words(key) for key in path[depth:] if key not in HELD]
    text = f"It no longer has its {in_a_row(inner[-1:])}." if inner else "This no longer applies."
    return Section(heading(path[depth - 1]), f"{text} It said: “{was}”" if was else text, "Removed")
