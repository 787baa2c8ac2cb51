"""The whole rulebook, chapter by chapter."""

from collections.abc import Iterable, Iterator

from rulewright.language.formatting import in_a_row, plain_words
from rulewright.reports.book import things
from rulewright.reports.book.document import Book, Section, heading
from rulewright.reports.book.handout import amendment
from rulewright.reports.book.passages import is_optional, passage, written
from rulewright.reports.book.phrases import Phrases
from rulewright.reports.book.sources import amending_layers, wrote
from rulewright.rules.checker.scope import Context
from rulewright.rules.model import Action, Kind, Phase, Rule, Trigger

_ROOTS = {"opening": "Before the first round", "round": "The round", "closing": "After the fight"}
_LASTING = (
    "One with no duration here lasts as long as the rule that gives it says, or else until something ends it."
)
_MOST_NAMED = 12


def rulebook(context: Context) -> Book:
    writer = _Writer(context)
    chapters = [
        each for each in writer.chapters() if each.sections or each.grid or each.title in _ROOTS.values()
    ]
    game = next(
        layer for layer in reversed(context.stack.layers) if layer.path and layer not in writer.layers
    )
    return Book(heading(game.name), game.text, chapters)


class _Writer:
    def __init__(self, context: Context) -> None:
        self.stack, self.ruleset = context.stack, context.ruleset
        self.say, self.layers = Phrases(context.ruleset), amending_layers(context.stack)

    def chapters(self) -> Iterator[Section]:
        ruleset, say, marked = self.ruleset, self.say, self._marked
        yield Section(
            "House rules in force",
            sections=[Section(heading(each.name), each.text) for each in self.layers],
            look="cards",
        )
        for root in ruleset.roots:
            chapter = self._phase(root, "")
            chapter.title = _ROOTS[root.name]
            yield chapter
        free = [rule for rule in ruleset.rules if not rule.holders]
        asked = [rule for rule in free if isinstance(rule, Trigger) and is_optional(written(rule))]
        yield self._rules("Actions", "", (rule for rule in free if isinstance(rule, Action)))
        yield self._rules("Reactions and other choices", "Each is offered when its moment comes.", asked)
        standing = (rule for rule in free if not isinstance(rule, Action) and rule not in asked)
        yield self._rules("Standing rules", "These apply by themselves.", standing)
        procedures = [
            self._phase(each, "")
            if isinstance(each, Phase)
            else marked(passage(each, say), "events", each.name)
            for each in ruleset.events.values()
            if each.sort == "event"
            or (isinstance(each, Phase) and not each.parent and each.name not in _ROOTS)
        ]
        told = [each for each in procedures if each.text or each.steps or each.sections]
        yield Section("Procedures", "Other rules call on these by name.", sections=told, look="cards")
        conditions = (
            marked(passage(each, say), "conditions", name) for name, each in ruleset.conditions.items()
        )
        yield Section("Conditions", _LASTING, sections=list(conditions), look="cards")
        tables = (marked(things.table(each, say), "tables", name) for name, each in ruleset.tables.items())
        yield Section("Tables", sections=list(tables), look="cards")
        dice = self.stack.tree.section("dice")
        faces = (marked(things.die(name, dice.section(name), say), "dice", name) for name in dice.values)
        yield Section("Dice", sections=list(faces), look="cards")
        options = (
            marked(things.option(each, say), "options", name) for name, each in ruleset.options.items()
        )
        yield Section("Options and rulings", sections=list(options), look="cards")
        for kind in sorted(ruleset.kinds.values(), key=lambda kind: not kind.declared):
            recipes = (each for each in ruleset.catalog.values() if each.kind is kind)
            yield things.catalog(
                kind,
                {each: marked(things.stat_block(each, say), "catalog", each.name) for each in recipes},
                say,
            )
        tactics = [Section(heading(name), each.text) for name, each in ruleset.tactics.items() if each.text]
        yield Section(
            "Tactics", "How those whom nobody plays make up their minds.", sections=tactics, look="cards"
        )
        yield Section(
            "Glossary", sections=[each for each in self._glossary() if each.grid and each.grid.rows]
        )

    def _marked(self, section: Section, *path: str) -> Section:
        """Says which house rules had a hand in an entry, and what they did if its text does not."""
        writers = [(layer, node) for layer in self.stack.layers if (node := wrote(layer, *path))]
        ours = [layer.name for layer, _ in writers if layer in self.layers]
        if ours:
            verb = "House rule:" if writers[0][0] in self.layers else "Changed by"
            section.note = " · ".join(filter(None, [section.note, f"{verb} {in_a_row(ours)}"]))
        for layer, node in writers[1:]:
            if layer in self.layers and section.detail and not node.text("text"):
                section.steps += amendment(path[0], node, [], self.say).steps
        return section

    def _rules(self, title: str, text: str, rules: Iterable[Rule]) -> Section:
        sections = [self._marked(passage(rule, self.say), f"{rule.sort}s", rule.name) for rule in rules]
        return Section(title, text, sections=sections, look="cards")

    def _phase(self, phase: Phase, number: str) -> Section:
        section = self._marked(passage(phase, self.say), "phases", phase.name)
        section.title = f"{number} {section.title}".strip()
        section.facts = [fact for fact in section.facts if not fact[0].startswith("Comes")]
        heard = [rule for rule in phase.triggers if not rule.holders]
        for label, rules in (
            ("First", [rule for rule in heard if rule.stage == "before"]),
            ("Instead", [rule for rule in heard if rule.stage == "instead"]),
            ("Actions", sorted(phase.offers, key=lambda rule: bool(rule.holders))),
            ("Afterwards", [rule for rule in heard if rule.stage == "after"]),
        ):
            named = list(dict.fromkeys(plain_words(rule.name) for rule in rules))
            if len(named) > _MOST_NAMED and rules[-1].holders:
                named = [
                    *(plain_words(rule.name) for rule in rules if not rule.holders),
                    "those that come with what one has",
                ]
            if named:
                section.facts.append((label, in_a_row(named)))
        section.sections = [
            self._phase(step, f"{number}{place}.") for place, step in enumerate(phase.steps, 1)
        ]
        section.look = "sequence"
        return section

    def _glossary(self) -> Iterator[Section]:
        yield from map(self._fields, self.ruleset.kinds.values())
        rows = [
            [heading(name), things.formula(each, self.say), self._marked(Section(""), "formulas", name).note]
            for name, each in sorted(self.ruleset.formulas.items())
        ]
        yield Section("Terms", grid=things.trimmed(["Term", "Meaning", "Notes"], rows))

    def _fields(self, kind: Kind) -> Section:
        rows = [
            [
                heading(name),
                things.meaning(each, self.say),
                things.starting(each, self.say),
                self._marked(Section(""), "kinds", kind.name, name).note,
            ]
            for name, each in kind.fields.items()
            if each.node
        ]
        grid = things.trimmed(["Statistic", "Meaning", "Unless stated", "Notes"], rows)
        return Section(f"What {plain_words(kind.described)} has", grid=grid)
