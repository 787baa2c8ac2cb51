"""The encounter that a tab has open. Each change is checked, then saved at once, and can be undone."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from operator import methodcaller
from pathlib import Path
from typing import Any

from nicegui import ui

from rulewright.encounters.revision import Revision
from rulewright.source import saving
from rulewright.source.writing import path_from
from rulewright.starters.new_files import write_starter
from rulewright.web import background, folder, frame, parts
from rulewright.web.encounters.catalog import Catalog, catalog_of
from rulewright.web.encounters.house_rules import titled
from rulewright.web.encounters.odds import Odds
from rulewright.web.encounters.sheet import Change, Sheet, revised


@dataclass
class _Wish:
    changes: tuple[Change, ...]
    done: asyncio.Future[bool]


def change(method: Callable[..., object], *arguments: Any) -> Change:
    """A call of one of `Revision`'s methods, to be made in a worker."""
    return methodcaller(method.__name__, *arguments)


class Editor:
    sheet: Sheet

    def __init__(self, file: folder.OpenFile, odds: Odds) -> None:
        self.file, self.odds, self.client = file, odds, ui.context.client
        self.redraw: Callable[[], object] = lambda: None
        #: Why the file cannot be used as somebody else has left it. The sheet is then the last sound one.
        self.fault: Exception | None = None
        self.earlier: list[str] = []
        self._rules: list[folder.Entry] = []
        self._wishes: list[_Wish] = []
        self._turn = asyncio.Lock()
        self._catalogs: dict[str, asyncio.Task[Catalog]] = {}

    async def open(self) -> None:
        files = [*await background.call(folder.listing), *folder.examples()]
        self._rules = [each for each in files if each.sort == "house rule"]
        _, self.sheet = await self._check(self.file.text, [])
        frame.carry(self.file.name, "/encounters", "/measure", "/table")

    async def edit(self, *changes: Change) -> bool:
        """Whether it was saved. Raises `RulesError`, and changes nothing, if it would leave a fault.

        Changes that are asked for while one is being checked are then made together.
        """
        self._wishes.append(wish := _Wish(changes, asyncio.get_running_loop().create_future()))
        with self.client.content:
            async with self._turn:
                wishes, self._wishes = self._wishes, []
                if wishes:
                    await self._grant(wishes)
        return await wish.done

    async def edit_with(self, path: Path, text: str, *changes: Change) -> bool:
        """For changes that name a new file, which is kept only if they are."""
        saving.create(path, text)
        saved = False
        try:
            saved = await self.edit(*changes)
        finally:
            if not saved:
                path.unlink()
        return saved

    def reference(self, path: Path) -> str:
        """How the encounter names a file. The copy of an example will be at the top of the folder."""
        return path_from(Path() if self.file.read_only else self.file.path.parent, path).as_posix()

    async def _grant(self, wishes: list[_Wish]) -> None:
        saved = False
        try:
            if not self.file.read_only or await self.copy():
                if self.file.changed:
                    self._reload()
                before = self.file.text
                saved = await self._save(before, [each for wish in wishes for each in wish.changes])
                self.earlier += [before] * (saved and before != self.file.text)
        except Exception as error:
            wishes.pop().done.set_exception(error)
        for wish in wishes:
            wish.done.set_result(saved)
        if not self._wishes:
            self.redraw()

    async def undo(self) -> None:
        with self.client.content:
            async with self._turn:
                if self.earlier:
                    await self._save(self.earlier.pop(), [])
                    self.redraw()

    async def copy(self) -> bool:
        """Goes on in a copy of the example that is open."""
        title, suggested = self.sheet.title, folder.free_name(self.sheet.title)
        if name := await parts.ask_name("Change a copy of this example", title, "Make a copy"):
            write_starter("encounter", Path(name), original=self.file.name)
            self.file = folder.OpenFile(name)
            title = title if name == suggested else titled(Path(name).stem)
            await self._save(self.file.text, [change(Revision.set, (), {"name": title})])
            ui.navigate.history.replace(frame.url("/encounters", name))
            frame.carry(name, "/encounters", "/measure", "/table")
        return bool(name)

    async def follow_the_disk(self) -> None:
        if not self._turn.locked() and self.file.changed:
            async with self._turn:
                await self._take_theirs()
                self.redraw()

    def catalog(self) -> asyncio.Task[Catalog]:
        key = self.sheet.catalog_key
        task = self._catalogs.get(key)
        if not task or (task.done() and task.exception()):
            task = asyncio.create_task(background.call(catalog_of, str(self.file.path), self.file.text))
            self._catalogs = {key: task}
        return task

    async def _save(self, text: str, changes: list[Change]) -> bool:
        try:
            text, sheet = await self._check(text, changes)
            if text == self.file.text or await parts.save(self.file, text):
                self.sheet, self.fault = sheet, None
                return True
        except Exception:
            self.odds.measure(self.file.path, self.file.text)
            raise
        await self._take_theirs()
        return False

    async def _check(self, text: str, changes: list[Change]) -> tuple[str, Sheet]:
        """The fights begin in a second worker while the first is still checking."""
        async for found in background.stream(revised, str(self.file.path), text, changes, self._rules):
            if isinstance(found, str):
                self.odds.measure(self.file.path, text := found)
            else:
                sheet = found
        return text, sheet

    def _reload(self) -> None:
        """An undo would now lose somebody else's work."""
        self.earlier.clear()
        self.file.reload()

    async def _take_theirs(self) -> None:
        try:
            self._reload()
            (_, self.sheet), self.fault = await self._check(self.file.text, []), None
        except parts.EXPECTED as error:
            self.fault = error
