"""Begins a game from an encounter, or takes a saved one up again."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from rulewright.encounters.encounter import UNCHANGED, Changes, Encounter, load_encounter
from rulewright.encounters.run import seed_for
from rulewright.encounters.script import check_script, plain
from rulewright.play.flatten import flattened, party_rules
from rulewright.play.game import Game
from rulewright.play.saved_game import SavedGame, Seats, as_written, maps_in, unused_name
from rulewright.play.survivors import is_final, is_replaceable
from rulewright.play.typed_answers import MistakeError
from rulewright.rules.checker.data import truth
from rulewright.rules.resolution import beside
from rulewright.source.diagnostics import Findings, RulesError, fault, suggest
from rulewright.source.files import SUFFIXES, Files, real_path
from rulewright.source.nodes import Mapping, words
from rulewright.source.saving import TrackedFile
from rulewright.source.writing import comments_of, path_from


def open_game(
    name: str,
    changes: Changes = UNCHANGED,
    seed: int | None = None,
    sides: tuple[str, ...] = (),
    real_dice: bool | None = None,
    file: Path | None = None,
    survivors: Path | None = None,
    files: Files | None = None,
) -> Game:
    """Raises `RulesError` if the files are wrong, and `MistakeError` if the other arguments are."""
    files = files or Files(Findings())
    as_read = TrackedFile(Path(name)) if os.access(name, os.R_OK) else None
    resumed = is_saved_game(name, files)
    encounter = load_encounter(name, replace(changes, on_demand=True), files)
    home = encounter.tree.span.source.path or Path(name)
    written = files.read(home)
    play = written.section("play")
    if resumed and seed is not None and encounter.seed not in (None, seed):
        raise MistakeError(f"this game was begun with seed {encounter.seed}, so leave out --seed")
    path, seed = _place(file, Path(name) if resumed else None, home), seed_for(encounter, seed)
    remembered = _seats(play, encounter)
    seats = Seats(
        _sides(sides, encounter) or remembered.sides, remembered.real_dice if real_dice is None else real_dice
    )
    sections = flattened(encounter, changes, seed, real_path(path).parent)
    tracked = as_read if as_read and as_read.path == path else TrackedFile(path)
    saved = SavedGame(tracked, sections, comments_of(written), seats, seed, {})
    _plan_survivors(saved, survivors, play, encounter)
    if not resumed:
        saved.prepared = as_written(encounter.script, encounter.tree.section("script"))
        return Game(saved, saved.load())
    saved.prepared = as_written(check_script(play.section("script"), encounter.scope), play.section("script"))
    encounter.context.findings.raise_errors()
    saved.begun = plain(play.section("begun"))
    # It is followed in the file as it stands, so that a misfit has its true line.
    game = Game(saved, encounter)
    if changes != UNCHANGED or "include" in written.values:
        difference, game = game.difference, game.reloaded()
        game.difference = difference
        return game
    saved.keep_rules(encounter)
    as_before = (seats, seed, survivors, game.difference) == (remembered, encounter.seed, None, None)
    if as_before and _same(path, home):
        saved.written = saved.text()
    return game


def is_saved_game(name: str, files: Files) -> bool:
    with suppress(RulesError):  # Loading it will say what is wrong.
        return "play" in files.fresh().read(Path(name)).values
    return False


def _plan_survivors(saved: SavedGame, asked: Path | None, play: Mapping, encounter: Encounter) -> None:
    noted = next((path_from(real_path(Path()), beside(each)) for each in words(play.get("save"))), None)
    if not (path := asked or noted):
        return
    _check_room(path)
    if _same(path, saved.path) or not is_replaceable(path):
        raise MistakeError(
            f"{path} is not a file of survivors, and would be lost: name another file with --save"
        )
    sources = {node.span.source.path for node in maps_in(encounter.tree)}
    saved.survivors, saved.party_rules = TrackedFile(path), party_rules(encounter, real_path(path).parent)
    saved.owns_survivors = real_path(path) in sources or bool(
        noted and _same(path, noted) and not is_final(path)
    )


def _same(one: Path, other: Path) -> bool:
    return real_path(one) == real_path(other)


def _place(asked: Path | None, resumed: Path | None, home: Path) -> Path:
    if resumed and (asked is None or _same(asked, resumed)):
        return resumed
    if asked is None:
        return unused_name(Path(f"{home.stem}-game.yaml"))
    if os.path.lexists(asked):
        raise MistakeError(f"{asked} exists already: name a new file, or play that one to go on with it")
    _check_room(asked)
    return asked


def _check_room(path: Path) -> None:
    if not path.name.lower().endswith(SUFFIXES):
        raise MistakeError(f"{path} needs a name that ends in .yaml")
    if not os.path.isdir(path.parent):
        raise MistakeError(f"there is no folder {path.parent} for {path.name}")


def _known_sides(encounter: Encounter) -> list[str]:
    return [*(side.id for side in encounter.scene.sides), "gm", "all"]


def _sides(asked: tuple[str, ...], encounter: Encounter) -> tuple[str, ...]:
    known = _known_sides(encounter)
    for side in asked:
        if side not in known:
            raise MistakeError(f"there is no side `{side}`: {suggest(side, known)}")
    return tuple(known[:-1] if "all" in asked else dict.fromkeys(asked))


def _seats(play: Mapping, encounter: Encounter) -> Seats:
    known, sides = _known_sides(encounter), words(play.get("sides"))
    for side in sides:
        if side.text not in known:
            raise fault(
                side.span, "unknown-side", f"there is no side `{side.text}`", suggest(side.text, known)
            )
    named = tuple(side.text for side in sides)
    return Seats(() if "all" in named else named, truth(play.get("real_dice")))
