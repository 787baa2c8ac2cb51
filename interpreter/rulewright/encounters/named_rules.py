"""The rules that a name stands for, whether it names a ruleset, a house rule or an encounter."""

from dataclasses import replace
from pathlib import Path

from rulewright.rules.checker.scope import Context
from rulewright.rules.file_kinds import sort_of
from rulewright.rules.loading import load_ruleset
from rulewright.rules.scene import Scene
from rulewright.source import shipped
from rulewright.source.diagnostics import Findings
from rulewright.source.files import Files


def load_rules(name: str, house_rules: tuple[str, ...] = (), settings: tuple[str, ...] = ()) -> Context:
    """Raises `RulesError` with every error found."""
    return load_with_scene(name, house_rules, settings)[0]


def load_catalog(name: str, house_rules: tuple[str, ...] = (), settings: tuple[str, ...] = ()) -> Context:
    """The same and sooner, for looking at catalog entries: the rules are not fit to be run."""
    files = Files(Findings())
    files.skims = True
    context = load_with_scene(name, house_rules, settings, files=files)[0]
    for entry in context.ruleset.catalog.values():
        context.force(entry)
    context.findings.raise_errors()
    return context


def load_with_scene(
    name: str,
    house_rules: tuple[str, ...],
    settings: tuple[str, ...],
    mentions: tuple[str, ...] | None = None,
    files: Files | None = None,
) -> tuple[Context, Scene | None]:
    """The rules and, if the name is an encounter's, who is in it. With `mentions` they are read on demand."""
    files, (game, _, stem) = files or Files(Findings()), name.partition("/")
    if name not in shipped.rulesets() and files.has(Path(name)):
        is_encounter = sort_of(files.fresh().read(Path(name))) == "encounter"
    else:
        is_encounter = stem in shipped.encounters(game) and stem not in shipped.house_rules(game)
    if not is_encounter:
        return load_ruleset(name, house_rules, settings, files, mentions=mentions), None
    from rulewright.encounters.encounter import Changes, load_encounter

    changes = Changes(house_rules, (), settings, played=False)
    if mentions is not None:
        changes = replace(changes, on_demand=True, mentions=mentions)
    encounter = load_encounter(name, changes, files)
    return encounter.context, encounter.scene
