"""A whole scene as one Python module, and the only `exec`."""

import ast
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from rulewright.compiler.actions import Actions
from rulewright.compiler.events import Events, write_passes
from rulewright.compiler.fields import Fields
from rulewright.compiler.layout import Layout
from rulewright.compiler.runtime import NAMES, CompiledFight, event_class, thing_class
from rulewright.compiler.setup import Setup
from rulewright.compiler.snapshot import Snapshot, write_restore
from rulewright.compiler.triggers import Triggers
from rulewright.compiler.writer import PASSES, Module, Writer
from rulewright.engine.open_ground import OpenGround
from rulewright.language.limits import within_the_stack
from rulewright.rules.model import ROOT_PHASES, Entry, Event, Kind
from rulewright.rules.scene import Scene
from rulewright.rules.terms import SELF, Term

#: For each sort of function that may be wanted: its writer, and the method that writes it.
_WRITERS: dict[str, tuple[Any, Callable[[Any, str, Any], None]]] = {
    "formula": (Fields, Fields.write_formula),
    "memo": (Fields, Fields.write_memo),
    "table": (Fields, Fields.write_table),
    "field": (Fields, Fields.write_field),
    "base": (Fields, Fields.write_base),
    "make": (Setup, Setup.write_maker),
    "blank": (Setup, Setup.write_blank),
    "cast": (Setup, Setup.write_cast),
    "act": (Actions, Actions.write_act),
    "whim": (Actions, Actions.write_whim),
    "force": (Actions, Actions.write_force),
    "event": (Events, Events.write_event),
}


def compile_fight(
    scene: Scene, queries: Collection[Term] = (), passes: Collection[str] = PASSES
) -> CompiledFight:
    """A fight that can be played any number of times. The script and the expectations are left out."""
    readings = scene.map.readings() if scene.map else ()
    unwatched = replace(scene, expectations=[], hands=[], queries=[*queries, *readings])
    with within_the_stack(scene.encounter.span):
        layout = Layout(unwatched, "propagate" in passes)
        module = Module(layout, passes, _inline_event)
        entry_points = _write(module)
        code = compile(ast.Module(module.body, []), "<compiled rules>", "exec")
    fight: CompiledFight = type("Fight", (CompiledFight,), {"__slots__": tuple(layout.state)})(layout)
    names: dict[str, Any] = {
        **NAMES,
        **module.constants,
        "S": fight,
        "rand": fight.random,
        "fired": fight.fired,
    }
    exec(code, names)
    fight.classes = {}
    for (sort, what), name in module.wanted.items():
        if sort == "class" and isinstance(what, Kind):
            names[name] = fight.classes[what] = thing_class(what, layout, _dose_members(what, module, names))
        elif sort == "class":
            names[name] = event_class(what, layout)
    fight.code = {key: names[name] for key, name in entry_points.items()}
    if not scene.arrange:
        fight.code["set_up"] = Snapshot(fight, layout)
    fight.queries = {query: fight.code[query] for query in queries}
    if scene.map:
        from rulewright.compiler.tables import TabulatedBattlefield

        fight.ground = TabulatedBattlefield(fight, scene.map, module.folder.ground.all_small)
    else:
        fight.ground = OpenGround(fight)
    return fight


def _inline_event(caller: Writer, event: Event, given: list[ast.expr]) -> None:
    Events(caller.module, event).write_within(caller, given)


def _write(module: Module) -> dict[object, str]:
    """Write every function, and give the names of those that are called from outside."""
    layout, writer, phases = module.layout, Triggers(module), module.layout.ruleset.phases
    entry_points: dict[object, str] = {"set_up": "set_up", "abandon": "abandon", "outdate": "outdate"}

    def name_of(what: object) -> str:
        return entry_points.setdefault(what, f"entry_{len(entry_points)}")

    for name in ROOT_PHASES:
        with writer.function(name_of(name)):
            if name in phases:
                writer.write("d = -1")
                write_passes(writer, phases[name], {})
    for query in layout.scene.queries:
        with writer.function(name_of(query), thing := writer.fresh()), writer.binding({SELF: thing}):
            writer.write("return _0", writer.value(query))
    for procedure in layout.scene.procedures:
        with writer.function(name_of(procedure), thing := writer.fresh()), writer.binding({SELF: thing}):
            writer.write("d = -1")
            writer.run(procedure.effects)
    for condition in layout.conditions:
        module.want("event", layout.ruleset.events[f"lose.{condition.name}"])
    for recipe in layout.scene.map.recipes if layout.scene.map else ():
        module.want("class", recipe.kind)
        entry_points[recipe] = module.want("make", recipe)
    cast = module.want("cast")
    while module.unwritten:
        sort, what = module.unwritten.pop()
        if sort != "class":
            kind, write = _WRITERS[sort]
            write(kind(module, what if isinstance(what, Entry) else None), module.wanted[sort, what], what)
    module.write_invalidations()
    Setup(module).write_start(cast)
    for made in [None, *(what for sort, what in module.wanted if sort == "class" and isinstance(what, Kind))]:
        write_restore(writer, name_of(("restore", made)), made)
    return entry_points


def _dose_members(kind: Kind, module: Module, names: dict[str, Any]) -> dict[str, Any]:
    layout = module.layout
    for condition in (each for each in layout.conditions if each.kind is kind):
        lose = staticmethod(names[module.wanted["event", layout.ruleset.events[f"lose.{condition.name}"]]])
        holding, mark = layout.holding([condition]), layout.marks[condition]
        return {"condition": condition, "holding": holding, "mark": mark, "lose": lose}
    return {}
