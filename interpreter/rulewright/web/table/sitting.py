"""An open game, which all the tabs that show it share. Its file is saved at each answer.

A game cannot be sent to another process, so it is played in a thread, one piece of work at a time. Pages read
only its `view`.
"""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from rulewright.language.limits import Refusal, in_one_chunk
from rulewright.play import wording
from rulewright.play.game import Game
from rulewright.play.loading import open_game
from rulewright.play.menu import Menu, menu_of
from rulewright.play.preview import Outcome, Preview
from rulewright.play.standing import SideStanding, Turns, sides_of, turns_of
from rulewright.play.typed_answers import MistakeError
from rulewright.reports.map_view import MapView, map_view
from rulewright.reports.story import outcome
from rulewright.source import saving
from rulewright.source.diagnostics import Findings, RulesError
from rulewright.source.files import Files, real_path

Result = TypeVar("Result")
#: It may give a sentence for whoever asked.
Move = Callable[[Game], str | None]
#: How many games that no tab shows stay open, so that a reload is quick.
_MOST_IDLE = 3
_sittings: list["Sitting"] = []
_versions = count()
#: Reading rules fills caches that all games share.
_loading = threading.Lock()


@dataclass(frozen=True)
class View:
    #: An answer names the view that it was given to, so that a second click or tab cannot answer blind.
    version: int
    sides: list[SideStanding] = field(default_factory=list)
    turns: Turns = field(default_factory=lambda: Turns([], [], "", []))
    #: Each line's level, text and sort.
    story: list[tuple[int, str, str]] = field(default_factory=list)
    map: MapView | None = None
    #: There is one of these four.
    menu: Menu | None = None
    outcome: str = ""
    fault: Exception | None = None
    difference: str = ""
    can_undo: bool = False
    #: Why the game cannot be saved, or its figures cannot be shown.
    warnings: list[str] = field(default_factory=list)


async def in_thread(work: Callable[[], Result]) -> Result:
    """Ctrl-C does not wait for it, as it would for one of asyncio's own."""
    result = Future[Result]()
    result.set_running_or_notify_cancel()

    def run() -> None:
        try:
            result.set_result(in_one_chunk(work))
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(result)


def _load(name: str, **options: Any) -> Game:
    with _loading:
        return open_game(name, **options)


async def begin(name: str, **options: Any) -> "Sitting":
    """The options are those of `open_game`, and so is what it raises."""
    made = await in_thread(lambda: Sitting(_load(name, **options)))
    # Another tab may have opened it meanwhile.
    if other := next((each for each in _sittings if each.path == made.path and each.watchers), None):
        await other.do(None, lambda _: None)
        return other
    idle = [each for each in _sittings if not each.watchers and not each.unsaved]
    dropped = [*idle[:-_MOST_IDLE], *(each for each in _sittings if each.path == made.path)]
    _sittings[:] = [*(each for each in _sittings if each not in dropped), made]
    return made


async def resume(name: str) -> "Sitting":
    """The game in a file, under its rules as they now are."""
    if not (held := next((each for each in _sittings if each.path == real_path(Path(name))), None)):
        return await begin(name)
    await held.do(None, lambda _: held.reopen() if held.rules_changed() else None)
    return held


class Sitting:
    def __init__(self, game: Game) -> None:
        self.game, self.view = game, View(next(_versions))
        #: Each is told of a new view, with anything that every tab should be told.
        self.watchers: list[Callable[[list[str]], None]] = []
        self.unsaved = ""
        self._news: list[str] = []
        self._lock, self._waiting = threading.Lock(), 0
        self._preview: Preview | None = None
        #: A version of the file that cannot be opened, and why. The game waits until that is mended.
        self._unreadable: tuple[saving.TrackedFile, Exception] | None = None
        self._settle()

    @property
    def path(self) -> Path:
        return real_path(self.game.saved.path)

    @property
    def changed_elsewhere(self) -> bool:
        file = self._unreadable[0] if self._unreadable else self.game.saved.file
        return not self._waiting and file.changed

    def rules_changed(self) -> bool:
        files = Files(Findings())
        try:
            rules = self.game.saved.rules.items()
            return any(path != self.path and files.text(path) != text for path, text in rules)
        except RulesError:
            return True

    async def do(self, version: int | None, move: Move) -> str | None:
        """Make a move, unless the game has gone on since that version. Raises what the move raises."""

        def work() -> str | None:
            with self._lock:
                if self._unreadable or self.game.saved.file.changed:
                    self._follow_the_file()
                    self._settle()
                    return None
                if version not in (None, self.view.version):
                    return None
                steps = len(self.game.saved.steps)
                try:
                    said = move(self.game)
                except Exception:
                    if self.game.fault or len(self.game.saved.steps) != steps:
                        self._settle()
                    raise
                self._settle()
                return said

        before = self.view
        self._waiting += 1
        try:
            return await in_thread(work)
        finally:
            self._waiting -= 1
            if self.view is not before and self.watchers:
                news, self._news = self._news, []
                for watcher in list(self.watchers):
                    watcher(news)

    async def peek(self, look: Callable[[Game, Callable[[], bool]], Result]) -> Result | None:
        """None if the game goes on first. A long look asks the function that it is given whether to go on."""
        version, dropped = self.view.version, False

        def wanted() -> bool:
            return not (dropped or self._waiting) and self.view.version == version

        def work() -> Result | None:
            with self._lock:
                return look(self.game, wanted) if wanted() else None

        try:
            found = await in_thread(work)
            return found if wanted() else None
        finally:
            dropped = True

    async def preview(self, answer: Any) -> Outcome | None:
        def look(game: Game, wanted: Callable[[], bool]) -> Outcome | None:
            if not (game.pending and self.view.map):
                return None
            if not self._preview or self._preview.run is not game.run:
                self._preview = Preview(game)
            return self._preview.of(answer, self.view.map, wanted)

        return await self.peek(look)

    def reopen(self, **options: Any) -> None:
        """Within a move. A game that could not be saved has only its rules read again."""
        if self.unsaved:
            with _loading:
                self.game = self.game.reloaded()
        else:
            self.game = _load(str(self.game.saved.path), **options)

    def _follow_the_file(self) -> None:
        """Every answer of ours was saved, so whoever wrote the file since has the later game."""
        as_read, self._unreadable = saving.TrackedFile(self.game.saved.path), None
        if self.unsaved:
            return  # Then it is not so, and saving moves this game to a file of its own.
        try:
            self.reopen()
            self._news.append(f"{as_read.path} was changed elsewhere. This is how the game stands now.")
        except (RulesError, MistakeError) as error:
            self._unreadable = as_read, error

    def _settle(self) -> None:
        game = self.game
        if not (game.difference or self._unreadable):
            self._save()
        self._news += [
            f"A scripted answer no longer fits, and is left out: {why}" for _, why in game.left_out
        ]
        game.left_out.clear()
        self.view = self._look()

    def _save(self) -> None:
        saved, self.unsaved = self.game.saved, ""
        try:
            if reason := saved.save():
                self._news.append(f"{reason}. It is left as it is, and this game goes on in {saved.path}.")
        except saving.SaveError as error:
            self.unsaved = f"The game cannot be saved in {saved.path}: {error.strerror}."

    def _look(self) -> View:
        game, run = self.game, self.game.run
        view = View(
            next(_versions),
            self.view.sides,
            story=[(line.level, line.text, line.sort) for line in game.story],
            can_undo=bool(game.saved.begun) or any(step.personal for step in game.saved.steps),
            warnings=[f"{self.unsaved} It is tried again at each answer."] if self.unsaved else [],
        )
        try:
            with game.fight.looking():
                turns = turns_of(run, game.fight)
                view = replace(view, sides=sides_of(run), turns=turns, map=map_view(run, self.view.map))
        except (RulesError, Refusal) as error:
            # A reported field that makes no sense just now is no reason to stop the game.
            view.warnings.extend([] if game.fault else [f"The figures cannot be shown: {error}"])
        if self._unreadable:
            return replace(view, fault=self._unreadable[1], can_undo=False)
        if game.difference:
            return replace(view, difference=wording.differs_from(run, game.difference), can_undo=False)
        try:
            if game.pending:
                with game.looking():
                    view = replace(view, menu=menu_of(game))
        except MistakeError as error:
            return replace(view, fault=error)
        return replace(view, fault=game.fault, outcome=outcome(run) if game.over else "")
