"""The dialogue of `play`: it shows a game in a terminal, and hands it the lines that are typed."""

import io
import shutil
import sys
from collections.abc import Iterable
from contextlib import suppress
from shlex import quote

import click

from rulewright.cli import prompts
from rulewright.cli.common import echo_lines, report
from rulewright.cli.hints import show_hint
from rulewright.engine.questions import Question
from rulewright.language.formatting import in_a_row
from rulewright.play import gm_commands, wording
from rulewright.play.game import Game
from rulewright.play.recording import Difference
from rulewright.play.saved_game import heading_of
from rulewright.play.typed_answers import MistakeError, match
from rulewright.reports import story_text
from rulewright.reports.map_text import map_lines
from rulewright.reports.story import outcome
from rulewright.reports.terminal import paint
from rulewright.rules.types import TEXT
from rulewright.source import saving
from rulewright.source.diagnostics import RulesError
from rulewright.source.nodes import loose_scalar

_ALONE = ("undo", "auto", "help", "quit", "?", "exit", "map")
_COMMANDS = (*_ALONE, "status", "why", "hint", *gm_commands.FORMS)
#: How many lines of the story lead up to the question, after a resume and after an undo.
_RESUMED, _UNDONE = 12, 3
_UNHEARD = "  No rule hears a direct change. To have the rules react, `undo` and type an event: see `help`."


def warn(text: str) -> None:
    click.echo(paint(text, fg="red"), err=True)


class Table:
    def __init__(self, game: Game) -> None:
        self.game = game
        #: How much of the story has been shown, or passed over; or else how many of its last lines are due.
        self._told, self._recap = 0, _RESUMED if game.resumed else 0
        #: Why the game could not be saved, the last time that was tried.
        self._unsaved = ""
        #: The map as it was last drawn.
        self._drawn: list[str] = []
        self._stopped = self._knows_of_direct_changes = False
        self._live = bool(sys.stdin) and sys.stdin.isatty()
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        if self._live:
            with suppress(ImportError):
                import readline  # noqa: F401  Importing it gives `input` its line editing and history.

    def play(self) -> int:
        """Gives the exit status."""
        if not self._accepts_changes(self.game):
            return 1
        try:
            self._greet()
            while not self._stopped:
                self._save()
                self._catch_up()
                if self.game.fault:
                    self._recover(self.game.fault)
                elif self.game.pending:
                    self._ask(self.game.pending)
                else:
                    self._conclude()
            status = 1 if self.game.fault else self._keep_survivors()
        except (KeyboardInterrupt, EOFError):
            click.echo()
            status = 130
        self._take_leave()
        return status

    def _read(self) -> str:
        if not sys.stdin:
            raise EOFError
        line = input("> ").strip()
        if not self._live:
            click.echo(paint(line))
        return line

    def _greet(self) -> None:
        saved = self.game.saved
        self._save()
        names = ["the GM" if side == "gm" else side for side in saved.seats.sides]
        who = f"People play {in_a_row(names) if names else 'every side'}"
        who += ", with real dice." if saved.seats.real_dice else "."
        where = "" if self._unsaved else f" Each answer is saved in {saved.path}"
        kept = [paint(f"The survivors will go in {saved.survivors.path}")] if saved.survivors else []
        echo_lines([*story_text.heading(self.game.run), paint(who + where), *kept])
        click.echo("Type `help` for the commands.")

    def _save(self) -> None:
        was, self._unsaved, saved = self._unsaved, "", self.game.saved
        try:
            if reason := saved.save():
                warn(f"{reason}. It is left as it is, and this game goes on in {saved.path}")
        except saving.SaveError as error:
            self._unsaved = f"The game cannot be saved in {saved.path}: {error.strerror}."
        if self._unsaved and self._unsaved != was:
            warn(f"{self._unsaved} Play goes on, and saving is tried again at each answer.")
        elif was and not self._unsaved:
            warn(f"The game is saved again, in {saved.path}.")

    def _catch_up(self) -> None:
        """Show what has not been shown. Of a story that was only replayed, that is its last lines."""
        while self.game.left_out:
            length, error = self.game.left_out.pop(0)
            self._tell(length)
            warn(f"A scripted answer no longer fits, and is left out: {error}")
        self._tell(len(self.game.story))

    def _tell(self, length: int) -> None:
        lines, first = self.game.story[:length], self._told
        if self._recap:
            start = max((place for place, line in enumerate(lines) if line.sort == "round"), default=0)
            first = max(start, length - self._recap)
            echo_lines([story_text.line_text(lines[start])] if first > start else [])
            echo_lines([paint("  ...", dim=True)] if first > start + 1 else [])
        echo_lines(map(story_text.line_text, lines[first:]))
        self._told, self._recap = length, 0

    def _ask(self, question: Question) -> None:
        """Until a line has been obeyed. After a mistake the question is not shown again."""
        game = self.game
        with suppress(MistakeError), game.looking():
            drawn = self._drawn
            if question.sort != "roll" and self._map() != drawn:
                echo_lines(["", *self._drawn])
            echo_lines(prompts.question_text(game.run, question, game.saved.begun, game.suggestion))
        while not game.fault:
            line = self._read()
            try:
                if command := self._command(line, question):
                    return self._obey(*command, question)
                return game.take_suggestion() if line in ("", "any") else game.answer_typed(line)
            except MistakeError as mistake:
                parts = str(mistake).splitlines()
                echo_lines(paint(f"  {part[:1].upper()}{part[1:]}", fg="red") for part in parts)
        return None

    def _map(self) -> list[str]:
        self._drawn = map_lines(self.game.fight, shutil.get_terminal_size((100, 24)).columns)
        return self._drawn

    def _command(self, line: str, question: Question) -> tuple[str, str] | None:
        """A command alone on its line always counts; with more words, an answer of that name goes first."""
        word, _, rest = " ".join(line.split(None, 1)).partition(" ")
        verb, forced, ruleset = word.lower().removeprefix("/"), word[:1] == "/", question.fight.scene.ruleset
        if verb == "help" and rest in gm_commands.emittable(ruleset):
            return verb, rest
        if verb not in _COMMANDS or (verb == "map" and not question.fight.scene.map):
            meant = verb in gm_commands.own_events(ruleset) and (
                forced or not self._may_answer(verb, question)
            )
            return ("emit", f"{verb} {rest}") if meant else None
        is_answer = verb in (question.options or ()) and (rest or verb in (*gm_commands.FORMS, "hint"))
        return None if not forced and (is_answer or (rest and verb in _ALONE)) else (verb, rest)

    def _may_answer(self, word: str, question: Question) -> bool:
        """Whether a word that names an event could be the start of an answer."""
        if question.about is TEXT or (word == question.name and question.sort != "roll"):
            return True
        run = self.game.run
        known = run.encounter.ruleset.dice.Tally.names if question.sort == "roll" else question.options
        name_of = wording.names(run).among(question)
        spellings = (each.lower() for label in known or () for each in (label, name_of(label)))
        return any(each.startswith(word) for each in spellings)

    def _obey(self, verb: str, rest: str, question: Question) -> None:
        game = self.game
        if verb in ("quit", "exit"):
            self._stopped = True
        elif verb == "auto":
            game.auto()
        elif verb == "undo":
            self._undo()
        elif verb in gm_commands.FORMS:
            self._intervene(verb, rest)
        elif verb == "hint":
            show_hint(game, rest)
        elif verb == "map":
            echo_lines(self._map())
        elif verb in ("help", "?"):
            echo_lines(prompts.help_text(game.run.encounter.ruleset, rest))
        else:
            with game.looking():
                echo_lines(self._status(rest) if verb == "status" else self._why(rest, question))

    def _undo(self) -> None:
        run, undone = self.game.run, self.game.undo()
        click.echo(paint(f"Took back {wording.taken_back(run, undone)}."))
        self._recap = 0 if isinstance(undone, dict) else _UNDONE

    def _intervene(self, verb: str, rest: str) -> None:
        try:
            self.game.intervene(gm_commands.effects_of(verb, rest, self.game.fight))
        except RulesError as error:
            click.echo(paint(f"  That cannot be done: {gm_commands.in_words(error)}", fg="red"))
            return
        if verb in gm_commands.DIRECT and not self._knows_of_direct_changes:
            self._knows_of_direct_changes = True
            self._catch_up()
            click.echo(paint(_UNHEARD, dim=True))

    def _status(self, name: str) -> Iterable[str]:
        fight = self.game.fight
        if not name:
            period = f"Round {fight.period}" if isinstance(fight.period, int) else fight.period.title()
            return [paint(period, bold=True), *story_text.cast_text(self.game.run, placed=True), *self._map()]
        things = {**fight.by_id, "encounter": fight.encounter}
        if (found := match(name, list(things), wording.names(self.game.run).of)) is None:
            raise MistakeError(f"Nobody here is called `{name}`.")
        return prompts.sheet(things[found])

    def _why(self, about: str, question: Question) -> Iterable[str]:
        if not about:
            return map(prompts.wrapped, wording.reasons(question, self.game.suggestion))
        from rulewright.analysis.why.explanation import witnessed
        from rulewright.analysis.why.tries import Tries
        from rulewright.reports.reasons import sum_lines, tries_lines

        try:
            run, witness = witnessed(self.game.run.encounter, loose_scalar("what was typed", about))
            self.game.replay(run.fight)
            if isinstance(witness, Tries):
                return list(tries_lines(witness, None))
            return list(sum_lines(about, witness.reckon(), "now"))
        except RulesError as error:
            raise MistakeError(gm_commands.in_words(error)) from None

    def _conclude(self) -> None:
        run, self._stopped = self.game.run, True
        echo_lines(["", paint(outcome(run), bold=True), *story_text.cast_text(run)])
        if any(step.personal for step in self.game.saved.steps):
            click.echo("\nEnter finishes. If the last answer was a slip, type `undo`.")
            if self._last_word() == "undo":
                self._stopped = False
                self._undo()

    def _last_word(self) -> str:
        try:
            return self._read().lower().removeprefix("/")
        except (KeyboardInterrupt, EOFError):
            click.echo()
            return ""

    def _accepts_changes(self, game: Game) -> bool:
        """Where a saved game would now go differently, people say whether it may. The file waits for that."""
        if not game.difference:
            return True
        path = game.saved.path
        self._explain(game, game.difference)
        while (word := self._last_word()) not in ("y", "yes", "back"):
            if word in ("", "n", "no", "quit", "exit"):
                click.echo(
                    paint(f"{path} is kept as it was. To go on from where you stopped, put the rules back.")
                )
                return False
            click.echo("Type `yes`, `back` or `no`.")
        if word == "back":
            game.back_to(game.difference.steps)
        if copy := game.saved.save_over():
            click.echo(paint(f"The game as it was is kept as {copy}"))
        return True

    def _explain(self, game: Game, difference: Difference) -> None:
        warn(wording.RULES_CHANGED)
        warn(wording.differs_from(game.run, difference))
        report(difference.error.diagnostics if difference.error else ())
        stands = outcome(game.run) if game.over else heading_of(game.fight.period).capitalize()
        echo_lines(["With every answer that still fits, it would stand so:", paint(stands, bold=True)])
        echo_lines(story_text.cast_text(game.run))
        click.echo(
            "Go on from there? Type `yes`; or `back`, to play on from where it differs; or `no`, to stop."
        )

    def _recover(self, error: RulesError) -> None:
        """After a fault in the rules, people may go back, or mend the rules and go on."""
        report(error.diagnostics)
        if any(step.personal for step in self.game.saved.steps):
            click.echo("The game cannot go on from here, and every answer is kept.")
            click.echo("Type `undo` to go back, `retry` once the rules are mended, or Enter to stop.")
            with suppress(EOFError):
                while (word := self._read().lower()) not in ("", "quit", "exit"):
                    if word in ("undo", "retry"):
                        return self._undo() if word == "undo" else self._retry()
                    click.echo("Type `undo`, `retry` or `quit`.")
        self._stopped = True
        return None

    def _retry(self) -> None:
        try:
            game = self.game.reloaded()
        except RulesError as error:
            return self._recover(error)
        if self._accepts_changes(game):
            self.game, self._recap = game, _UNDONE
        return None

    def _keep_survivors(self) -> int:
        saved, over = self.game.saved, self.game.over
        if not saved.survivors:
            return 0
        path = saved.survivors.path
        try:
            kept = self.game.survivors.keep(saved, not self._unsaved)
        except saving.SaveError as error:
            warn(f"The survivors cannot be saved in {path}: {error.strerror}.")
            return 1
        if not kept:
            click.echo(paint(f"\n{path} stays as it is until this fight is over."))
            return 0
        roll, copy = kept
        if copy:
            warn(saving.copy_notice(path, copy))
        click.echo(paint(f"\nThe survivors{'' if over else ' so far'} are in {path}:"))
        echo_lines(map(prompts.wrapped, roll or ["nobody"]))
        if len(roll) > 1:
            click.echo("That is more than one side: delete from the file any who stay behind.")
        return 0

    def _take_leave(self) -> None:
        self._save()
        saved = self.game.saved
        if self._unsaved:
            warn(f"{self._unsaved} To keep it, put these lines in that file:")
            click.echo(paint(saved.text()))
            return
        how = "To retell it: rulewright run" if self.game.over else "To go on: rulewright play"
        click.echo(paint(f"\nThe game is saved in {saved.path}\n{how} {quote(str(saved.path))}"))
