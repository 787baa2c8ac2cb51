"""What the screens are made of. Users' text goes through labels and `.props[...]`, never into markup."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Literal
from urllib.parse import urlencode

from nicegui import app, background_tasks, ui
from nicegui.events import UploadEventArguments

from rulewright.analysis.measuring.asking import MeasuringError
from rulewright.analysis.workers import WorkersError
from rulewright.reports import rendering
from rulewright.reports.parts import Report
from rulewright.reports.terminal import safe
from rulewright.source import saving, shipped
from rulewright.source.diagnostics import Diagnostic, RulesError, Span
from rulewright.web import folder
from rulewright.web.background import WorkError

Tone = Literal["error", "warning", "note", "good"]
#: What a user's files or machine can cause. Anything else is a fault of ours, and is logged as well.
EXPECTED = (RulesError, OSError, WorkError, WorkersError)
_ICONS = {"error": "error", "warning": "warning", "note": "info", "good": "check_circle"}
_MOST_PROBLEMS = 30

logging.getLogger("nicegui").addFilter(lambda record: not isinstance(record.msg, EXPECTED))


def text(words: str, tag: str = "p", classes: str = "") -> ui.element:
    """A heading, a paragraph or the like. The classes are in `static/workbench.css`."""
    element = ui.element(tag).classes(classes)
    element._text = safe(words)
    return element


def prose(words: str, classes: str = "") -> ui.element:
    """A sentence of ours, in which `this` is code."""
    with ui.element("p").classes(classes) as paragraph:
        for place, piece in enumerate(words.split("`")):
            text(piece, "code" if place % 2 else "span")
    return paragraph


def title(words: str, about: str = "") -> ui.element:
    """A screen's heading. Use it in `with`, for buttons at its right."""
    with ui.element("div").classes("rw-title"):
        with ui.element("div"):
            text(words, "h1")
            if about:
                text(about, classes="rw-muted")
        return ui.element("div").classes("rw-actions")


def card(heading: str = "") -> ui.element:
    with ui.element("section").classes("rw-card") as element:
        if heading:
            text(heading, "h3")
    return element


def section(heading: str, about: str = "") -> ui.element:
    with ui.element("section").classes("rw-section") as element:
        text(heading, "h2")
        if about:
            text(about, classes="rw-muted")
    return element


def empty(icon: str, heading: str, about: str = "") -> ui.element:
    """Where there is nothing yet. Use it in `with`, for the button that changes that."""
    with ui.element("div").classes("rw-empty") as element:
        ui.icon(icon)
        text(heading, "h3")
        if about:
            prose(about)
    return element


def link_button(label: str, href: str, icon: str | None = None, primary: bool = False) -> ui.button:
    made = ui.button(label, icon=icon).props("" if primary else "outline")
    made.props["href"] = href
    return made


def action_link(label: str, on_click: Callable[[], object]) -> ui.element:
    """Looks like a link, and stays on the page."""
    return text(label, "a").props("href=#").on("click.prevent", on_click, args=[])


def message(words: str, tone: Tone = "note") -> ui.element:
    """Use it in `with`, to add to it."""
    with ui.element("div").classes(f"rw-message rw-{tone}").props(f"role={_role(tone)}"):
        ui.icon(_ICONS[tone])
        with ui.element("div") as body:
            prose(words)
    return body


def _role(tone: Tone) -> str:
    return "alert" if tone == "error" else "status"


def problems(
    found: Exception | Iterable[Diagnostic],
    on_pick: Callable[[Span], object] | None = None,
    add: Callable[[Diagnostic], object] = id,
) -> None:
    """Each with its place, which opens in the editor unless `on_pick` takes the click. `add` draws more."""
    if isinstance(found, Exception) and not isinstance(found, RulesError):
        message(_sentence(found), "error")
        return
    if isinstance(found, MeasuringError) and found.message:
        message(found.message[0].upper() + found.message[1:], "error")
    every = list(found.diagnostics if isinstance(found, RulesError) else found)
    for each in every[:_MOST_PROBLEMS]:
        with message(each.message[:1].upper() + each.message[1:], each.severity):
            if each.hint:
                prose(each.hint, "rw-hint")
            for span, note in ((each.span, ""), *each.related):
                _place(span, note, on_pick)
            add(each)
    if len(every) > _MOST_PROBLEMS:
        text(f"And {len(every) - _MOST_PROBLEMS:,} more.", classes="rw-muted")


def _place(span: Span, note: str, on_pick: Callable[[Span], object] | None) -> None:
    if not (span.source.path and span.source.text):
        return
    name = folder.name_of(span.source.path)
    words = safe(f"{note}{': ' * bool(note)}{shipped.shown(span.source.path) or name}, line {span.line}")
    target = "/rules?" + urlencode({"file": name, "line": span.line}, errors="replace")
    link = action_link(words, lambda: on_pick(span)) if on_pick else ui.link(words, target)
    link.classes("rw-place")


def _sentence(error: Exception) -> str:
    if isinstance(error, EXPECTED):
        return str(error)
    return f"Rulewright itself failed here ({type(error).__name__}: {error}). Your files are as they were."


def toast(words: str, tone: Tone = "good") -> None:
    ui.notify(safe(words), icon=_ICONS[tone], classes=f"rw-toast rw-{tone}", multi_line=len(words) > 80)


@contextmanager
def waiting(words: str) -> Iterator[None]:
    with ui.context.client.content:
        notice = ui.notification(words, spinner=True, timeout=None, classes="rw-toast rw-note")
    try:
        yield
    finally:
        notice.dismiss()


def dialog(heading: str) -> tuple[ui.dialog, ui.element]:
    """An open dialog, to `await` or `submit`, and its body. It belongs to the page, and goes once closed."""
    with ui.context.client.content, ui.dialog(value=True) as box:
        body = card(heading).classes("rw-dialog")
    box.on("hide", box.delete)
    return box, body


def complain(error: Exception) -> None:
    """What any handler raises ends up here."""
    box, body = dialog("That did not work")
    with body:
        problems(error)
        with ui.element("div").classes("rw-actions"):
            ui.button("Close", on_click=box.close).props("autofocus")


async def ask(heading: str, about: str, *answers: str) -> str | None:
    """The answer that is picked, or None. The first is the suggested one."""
    box, body = dialog(heading)
    with body:
        prose(about)
        with ui.element("div").classes("rw-actions"):
            ui.button("Cancel", on_click=box.close).props("flat")
            for answer in reversed(answers):
                button = ui.button(answer, on_click=lambda answer=answer: box.submit(answer))
                button.props("autofocus" if answer == answers[0] else "outline")
    picked: str | None = await box
    return picked


async def ask_name(heading: str, suggested: str, button: str = "Create") -> str | None:
    """The name of a new YAML file, which nothing has yet."""
    box, body = dialog(heading)
    with body:
        name = ui.input("Name", value=suggested).props("autofocus").classes("w-full")
        name.on("keydown.enter", lambda: box.submit(name.value))
        ui.label().classes("rw-muted rw-small").bind_text_from(
            name, "value", lambda wish: f"It is saved as {folder.free_name(wish)}"
        )
        with ui.element("div").classes("rw-actions"):
            ui.button("Cancel", on_click=box.close).props("flat")
            ui.button(button, on_click=lambda: box.submit(name.value))
    wish = await box
    return None if wish is None else folder.free_name(wish)


async def save(file: folder.OpenFile, new_text: str) -> bool:
    """Asks first if somebody else has changed the file. Either way, go on from `file.text` afterwards."""
    try:
        file.save(new_text)
    except saving.ChangedError:
        about = f"`{file.name}` was changed on disk or in another tab. Keeping yours leaves a copy of that."
        answer = await ask("This file has changed", about, "Keep mine", "Load the other")
        if answer == "Load the other":
            file.reload()
        if answer != "Keep mine":
            return False
        if copy := file.save(new_text, overwrite=True):
            with ui.context.client.content:
                toast(saving.copy_notice(file.path, copy), "note")
    return True


def upload(
    label: str, accept: Sequence[str], megabytes: int, on_file: Callable[[str, bytes], Awaitable[object]]
) -> ui.button:
    """A button that picks a file. `on_file` gets its bare name and its bytes; nothing is written."""
    refusal = f"That file was not taken. It must be at most {megabytes} MB, and end in {', '.join(accept)}."

    async def receive(event: UploadEventArguments) -> None:
        picker.reset()
        if event.file.size() > megabytes * 2**20:
            raise WorkError(refusal)
        await on_file(event.file.name, await event.file.read())

    picker = ui.upload(
        auto_upload=True,
        max_file_size=megabytes * 2**20,
        on_upload=receive,
        on_rejected=lambda: toast(refusal, "error"),
    )
    picker.style("display: none").on("failed", lambda: toast(refusal, "error"), args=[])
    picker.props["accept"] = ",".join(accept)
    button = ui.button(label, icon="upload_file").props("outline")
    return button.on("click", js_handler=f"() => getHtmlElement({picker.id}).querySelector('input').click()")


def seed_help(box: ui.element) -> None:
    box.tooltip("Any number. With the same one, the dice fall the same way again.")


def file_list(entries: Iterable[folder.Entry], href: Callable[[folder.Entry], str]) -> None:
    """Cards to pick a file from."""
    with ui.element("div").classes("rw-cards"):
        for entry in entries:
            with ui.link(target=href(entry)).classes("rw-card rw-pick"):
                text(entry.title, "h3")
                text(entry.text.replace("`", ""), classes="rw-muted rw-clamp")
                text(entry.name, classes="rw-code rw-muted")


class Embedded(ui.element, component="static/embedded.js"):
    """One of our own pages that has no script, as a part of this one. Its styles stay its own."""

    def __init__(self, html: str = "", css: str = "") -> None:
        super().__init__()
        self.props["css"] = css
        self.show(html)

    def show(self, html: str) -> None:
        self.props["html"] = html


def report(figures: Report, maps: Sequence[object] = (), heading: bool = False) -> Embedded:
    """To redraw it in place: `.show(rendering.page(figures))`."""
    return Embedded(rendering.page(figures, maps), "" if heading else ".eyebrow, h1 { display: none; }")


def page_frame(html: str, label: str) -> ui.element:
    """One of our own pages that has a script, such as a replay. It can reach nothing of the workbench."""
    frame = ui.element("iframe").classes("rw-frame").props("sandbox=allow-scripts")
    frame.props.update(srcdoc=html, title=label)
    return frame


def page_dialog(html: str, heading: str) -> ui.element:
    """Such a page, over the screen. Use it in `with`, for buttons beside Close."""
    box, body = dialog("")
    with body.classes("rw-large"):
        with title(heading):
            actions = ui.element("div").classes("rw-actions")
            ui.button("Close", on_click=box.close)
        page_frame(html, heading)
    return actions


class Latest:
    """One piece of a page's work at a time: a new one, `cancel`, or the page's closing stops the last."""

    def __init__(self) -> None:
        self._client = ui.context.client
        self._task: asyncio.Task[None] | None = None
        self._client.on_disconnect(self._abandon)
        self._client.on_delete(self.cancel)

    @property
    def running(self) -> bool:
        return bool(self._task and not self._task.done())

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        async def within_the_page() -> None:
            with self._client.content:
                try:
                    await work
                except Exception as error:
                    app.handle_exception(error)

        self.cancel()
        self._task = background_tasks.create(within_the_page())
        # One that is cancelled before it begins was never awaited.
        self._task.add_done_callback(lambda _: work.close())

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()

    async def _abandon(self) -> None:
        """A page that has been left need not be waited for as long as one that may come back."""
        await asyncio.sleep(3)
        if not self._client.has_socket_connection:
            self.cancel()


def progress(on_cancel: Callable[[], object]) -> tuple[ui.element, ui.linear_progress, ui.label]:
    """A row to show and hide, its bar (0 to 1), and its words."""
    with ui.element("div").classes("rw-progress") as row:
        bar = ui.linear_progress(0, show_value=False, size="8px").props("rounded")
        words = ui.label().classes("rw-muted rw-small")
        ui.button("Cancel", on_click=on_cancel).props("outline dense padding='2px 12px'")
    return row, bar, words
